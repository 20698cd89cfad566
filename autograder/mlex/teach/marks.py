"""From a student's judged attempts to their mark. No code runs here."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from datetime import datetime

from mlex.course.catalog import Exercise
from mlex.result import AttemptResult, ExerciseResult, StudentResult, points
from mlex.teach.judging import Attempt
from mlex.teach.policy import Policy
from mlex.teach.store import Record, Store

_OWN_CLOCK = "the student's own clock"


@dataclass(frozen=True)
class _Timed:
    attempt: Attempt
    time: datetime | None
    source: str
    days_late: int


@dataclass(frozen=True)
class Marker:
    store: Store
    exercises: Sequence[Exercise]
    # What each exercise and written question is worth.
    items: dict[str, float]
    # The key of each exercise's result for no work.
    blanks: dict[str, str]
    policy: Policy

    def mark(self, student: str, attempts: Sequence[Attempt]) -> tuple[StudentResult, list[Record]]:
        timed = self._timed(student, attempts)
        options = [self._marked(student, each) for each in timed] or [self._marked(student, None)]
        chosen = self._choose(timed, [result.score for result, _ in options])
        result, records = options[chosen]
        history = [
            AttemptResult(
                label=each.attempt.label,
                time=each.time.astimezone(self.policy.zone or each.time.tzinfo).isoformat(
                    " ", "seconds"
                )
                if each.time
                else "",
                time_source=each.source,
                days_late=each.days_late,
                score=options[number][0].score,
                counted=number == chosen,
            )
            for number, each in enumerate(timed)
        ]
        lost = _earning(result for result, _ in options) - _earning([result])
        dropped = [
            f"The attempt that counts earns nothing for {name}, and another attempt does."
            for name in sorted(lost)
        ]
        return replace(result, attempts=history, attention=result.attention + dropped), records

    def _timed(self, student: str, attempts: Sequence[Attempt]) -> list[_Timed]:
        undated = [attempt for attempt in attempts if not attempt.owner.time]
        timed = []
        for attempt in attempts:
            time, source = attempt.owner.time, "the entry's name"
            if not time and attempt is undated[-1] and student in self.policy.times:
                time, source = self.policy.times[student], "times.csv"
            elif not time:
                time, source = attempt.claimed_time, _OWN_CLOCK * bool(attempt.claimed_time)
            days = self.policy.days_late(student, time) if time else 0
            if attempt.owner.marked_late and source in ("", _OWN_CLOCK):
                # Canvas knows that it was late, but neither by how much nor of our extensions.
                is_excused = student in self.policy.extensions or not self.policy.deadline
                days, source = max(days, int(not is_excused)), "Canvas's late flag"
            timed.append(_Timed(attempt, time, source, days))
        if all(each.time and each.source != _OWN_CLOCK for each in timed):
            timed.sort(key=lambda each: each.time or datetime.min)
        # The same work sent again is as early as it first was.
        earliest: dict[str, int] = {}
        for each in timed:
            content = each.attempt.content
            earliest[content] = min(each.days_late, earliest.get(content, each.days_late))
        return [replace(each, days_late=earliest[each.attempt.content]) for each in timed]

    def _choose(self, timed: list[_Timed], scores: list[float]) -> int:
        numbers = range(len(scores))
        match self.policy.attempt:
            case "first":
                return 0
            case "best":
                return max(numbers, key=scores.__getitem__)
            case "last_on_time":
                return max((n for n, each in enumerate(timed) if not each.days_late), default=0)
        return numbers[-1]

    def _marked(self, student: str, timed: _Timed | None) -> tuple[StudentResult, list[Record]]:
        keys = self.blanks | (timed.attempt.keys if timed else {})
        records = [self.store.get(keys[exercise.id]) for exercise in self.exercises]
        results = [_scaled(record.result, self.items[record.result.id]) for record in records]
        manual = self.policy.manual.get(student, {})
        marks = dict.fromkeys(self.items, 0.0) | {result.id: result.score for result in results}
        marks |= {
            item: m.points for item, m in manual.items() if m.points is not None and item in marks
        }
        total = sum(marks.values())
        penalty = self.policy.penalty(total, timed.days_late if timed else 0)
        result = StudentResult(
            student=student,
            name=self.policy.roster.get(student) or (timed.attempt.owner.name if timed else ""),
            score=points(total - penalty),
            max_score=points(sum(self.items.values())),
            late_penalty=points(penalty),
            marks={item: points(value) for item, value in marks.items()},
            comments={item: m.comment for item, m in manual.items() if m.comment},
            attempts=[],
            attention=self._attention(student, timed, results),
            exercises=results,
        )
        return result, records

    def _attention(
        self, student: str, timed: _Timed | None, results: list[ExerciseResult]
    ) -> list[str]:
        if not timed:
            return ["Nothing was handed in."]
        found = list(timed.attempt.attention)
        if self.policy.roster and student not in self.policy.roster:
            found.append("Not on the roster.")
        if self.policy.deadline and timed.source not in ("times.csv", "the entry's name"):
            basis = (
                f"Lateness rests on {timed.source}"
                if timed.source
                else "Counted as on time, with no time known"
            )
            place = (
                "the entry's name, since times.csv dates only the last attempt"
                if student in self.policy.times
                else "times.csv"
            )
            found.append(f"{basis}. Put the true time in {place}.")
        manual = self.policy.manual.get(student, {})
        for exercise, result in zip(self.exercises, results):
            question = exercise.written.name if exercise.written else ""
            if (
                result.written
                and question in self.items
                and (question not in manual or manual[question].points is None)
            ):
                found.append(f"The written answer {question} awaits a mark in marks.csv.")
            if any(function.mistake == "denied" for function in result.functions):
                found.append(f"{result.id}: the code tried something that grading denies.")
        return found


def _earning(attempts: Iterable[StudentResult]) -> set[str]:
    results = (result for attempt in attempts for result in attempt.exercises)
    return {result.id for result in results if result.score or result.written}


def _scaled(result: ExerciseResult, worth: float) -> ExerciseResult:
    if worth == result.max_score:
        return result
    factor = worth / result.max_score
    functions = [
        replace(
            function,
            score=points(function.score * factor),
            max_score=points(function.max_score * factor),
        )
        for function in result.functions
    ]
    return replace(
        result, score=points(result.score * factor), max_score=points(worth), functions=functions
    )
