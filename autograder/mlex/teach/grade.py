"""One run of `grade`: judge what changed, mark everyone, and write the results."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager, ExitStack
from dataclasses import dataclass, field, replace
from pathlib import Path

from mlex.course.catalog import KIT_FILE, Course, Exercise
from mlex.course.fingerprints import engine_fingerprint
from mlex.errors import InputError
from mlex.intake import classes
from mlex.judge.launch import Settings
from mlex.report.overview import Overview
from mlex.result import StudentResult
from mlex.teach import outputs, pools, protection
from mlex.teach.assignment import Assignment
from mlex.teach.judging import Attempt, Judging
from mlex.teach.marks import Marker
from mlex.teach.policy import load_policy, strangers
from mlex.teach.store import Record, Store
from mlex.teach.tasks import Job

Marked = tuple[StudentResult, list[Record]]


@dataclass(frozen=True)
class Request:
    course: Course
    assignment: Assignment
    # Later ones are later attempts.
    submissions: Sequence[Path]
    out: Path
    only: Sequence[str] = ()
    settings: Settings = field(default_factory=Settings)
    unconfined: bool = False
    processes: int | None = None
    scheduler: str | None = None
    # The subfolder of each student's folder that holds the work.
    inside: str = ""


def grade(
    request: Request,
    progress: Callable[[int], AbstractContextManager[Callable[[], None]]],
    amend: Callable[[Iterator[Marked]], Iterator[Marked]] = iter,
) -> Overview:
    """`amend` sees each student's result before it is written, and may change it."""
    course, assignment = request.course, request.assignment
    if (course.root / KIT_FILE).is_file():
        raise InputError(
            "A kit has no hidden checks. Grade with the course that it was released from."
        )
    assigned = assignment.select(course)
    named = course.select(request.only) or assigned
    policy = load_policy(assignment, assignment.items(assigned))
    store = Store(request.out)
    with ExitStack() as stack:
        skip = {request.out.resolve(), *request.out.resolve().parents}
        skip |= {assignment.file.parent} if assignment.file else set()
        handed = [
            stack.enter_context(classes.opened(p, course, skip, request.inside))
            for p in request.submissions
        ]
        submissions = [submission for each in handed for submission in each.submissions]
        stack.enter_context(store.locked())
        state = store.state()
        job = _job(request, assignment.seed or state["seed"])
        with _pool(request, job) as pool, progress(len(submissions)) as advance:
            judging = Judging(course, job, pool, store)
            attempts = judging.run(submissions, named or list(course.exercises.values()), advance)
            exercises = named or _attempted(course, attempts)
            blanks = judging.finish(exercises)
        senders = {attempt.owner.student for attempt in attempts}
        policy = policy.for_students(senders)
        by_student: dict[str, list[Attempt]] = {student: [] for student in policy.roster}
        for attempt in attempts:
            by_student.setdefault(attempt.owner.student, []).append(attempt)
        marker = Marker(store, exercises, assignment.items(exercises), blanks, policy)
        overview = Overview(assignment.name, marker.items, judging.judged)
        overview.notes = [note for each in handed for note in each.ignored]
        overview.notes += strangers(policy, senders)
        marked = (marker.mark(student, by_student[student]) for student in sorted(by_student))
        outputs.write_all(
            request.out, amend(marked), overview, assignment.hidden_feedback, state["marks"]
        )
        store.save_state(state | {"marks": overview.marks()})
        store.keep_only(judging.keys)
    return overview


def _job(request: Request, seed: str) -> Job:
    file = request.assignment.file
    secret = [request.course.root, *request.submissions, request.out, *([file] if file else [])]
    closed = protection.closed_paths(secret)
    if request.scheduler:
        from mlex.course.packing import private_files, zipped

        course: Path | bytes = zipped(private_files(request.course))
    else:
        course = request.course.root
        # Each judge chooses for itself. This refuses before any has started.
        protection.choose(request.unconfined, closed)
    settings = replace(request.settings, closed=closed)
    return Job(course, seed, request.unconfined, settings, engine_fingerprint())


def _pool(request: Request, job: Job) -> AbstractContextManager[pools.Pool]:
    if request.scheduler:
        return pools.cluster_pool(job, request.scheduler)
    return pools.local_pool(job, request.processes or pools.usable_cores())


def _attempted(course: Course, attempts: list[Attempt]) -> list[Exercise]:
    """With no assignment, everyone is marked on each exercise that anyone handed in."""
    if found := course.select({name for attempt in attempts for name in attempt.keys}):
        return found
    causes = [line for attempt in attempts for line in attempt.attention]
    raise InputError(
        f"Nobody's work answers an exercise. {causes[0]} Check the path, or pass --only."
    )
