"""Mutates the model answers with Cosmic Ray's operators, and lists the mutants that still pass.

    python tests/mutation/run.py [WHAT...]

A survivor is either a gap in a suite, or behaves as the statement asks. Those of the second kind
are listed in equivalent/<exercise>.toml, with the reason.
"""

import re
import sys
import tomllib
import warnings
from pathlib import Path

from cosmic_ray import plugins
from cosmic_ray.ast import ast_nodes, get_ast
from cosmic_ray.mutating import mutate_code

from mlex.course.catalog import load_course
from mlex.judge.evidence import Evidence
from mlex.judge.judge import Judge
from mlex.judge.launch import Launcher, Settings
from mlex.judge.remote import RemoteRunner
from mlex.work import Work

HERE = Path(__file__).parent
OPERATORS = [
    operator()
    for operator in map(plugins.get_operator, plugins.operator_names())
    if not operator.arguments()
]


def mutants(text):
    """Each changed line of an answer, and the whole file with it."""
    for found in re.finditer(r"(?s)### BEGIN SOLUTION\n(.*?) *### END SOLUTION", text):
        function = "def f():\n" + found[1]
        nodes = list(ast_nodes(get_ast(function)))
        for operator in OPERATORS:
            count = sum(len(list(operator.mutation_positions(node))) for node in nodes)
            for occurrence in range(count):
                body = mutate_code(function, operator, occurrence).partition("\n")[2]
                pairs = zip(found[1].splitlines(), body.splitlines())
                if changed := [new.strip() for old, new in pairs if old != new]:
                    yield changed[0], text[: found.start(1)] + body + text[found.end(1) :]


def survives(judge, exercise, text):
    """Stops at the first check that fails, and spends no time on a diagnosis."""
    examiner = judge.examiners[exercise.id]
    with RemoteRunner(judge.launcher, exercise, Work.of("mutant.py", text)) as runner:
        for check in examiner.checks:
            evidence = Evidence(
                check.function, examiner.signatures[check.function], examiner.oracle
            )
            examiner.run_check(check, runner, evidence)
            if evidence.failures:
                return False
    return True


def main(names):
    warnings.simplefilter("ignore")
    course = load_course(HERE.parents[1])
    exercises = [e for e in course.select(names or course.exercises) if not e.written]
    total = equivalent = unexplained = 0
    with Launcher(Settings(call_seconds=1)) as launcher:
        judge = Judge(launcher, "mutation")
        judge.prepare(exercises, prove=True)
        for exercise in exercises:
            file = HERE / "equivalent" / f"{exercise.id}.toml"
            listed = tomllib.loads(file.read_text("utf-8")) if file.is_file() else {}
            known = {line for entry in listed.get("equivalent", []) for line in entry["lines"]}
            for line, text in mutants(exercise.solution.read_text("utf-8")):
                total += 1
                if survives(judge, exercise, text):
                    equivalent += line in known
                    if line not in known:
                        unexplained += 1
                        print(f"{exercise.id}: {line}", flush=True)
    print(f"{total} mutants: {equivalent} equivalent, {unexplained} unexplained survivors")
    return bool(unexplained)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
