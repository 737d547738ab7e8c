"""Writing exam papers of 150 variants, beside drawing the same graphs alone."""

from benchmarks.report import figure, seconds
from mazework.figures import figure as draw
from mazework.lab.questions import ALGORITHMS, questions
from mazework.publish.quiz import quiz_files


def main():
    for algorithm in ALGORITHMS:
        variants = []
        finding = seconds(lambda: variants.extend(questions(algorithm, 150, "bench")))  # noqa: B023
        whole = finding + seconds(quiz_files, variants, "bench")
        drawing = sum(seconds(draw, graph) for graph, _ in variants)
        figure(f"{algorithm} ({whole / drawing:.0f}x the drawing)", whole, "s", at_most=20)
