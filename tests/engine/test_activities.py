"""What is worked out for a lesson's activities when it is read."""

import ast

import pytest

from mazework.bridge.lesson import map_by_hand, returned_path
from mazework.common.errors import InputError
from mazework.common.plain_data import to_word
from mazework.games import read_level
from mazework.lab.wrong_cells import explain_cells
from mazework.publish.bundled import course_folder
from mazework.publish.course.reading import read_course
from mazework.publish.course.shuffled_lines import shuffled_lines

ACTIVITIES = [each for lesson in read_course(course_folder()) for each in lesson.activities]
ROOM = "#######\n#___#E#\n##_S__#\n#__#__#\n#######"
AWKWARD = '''\
def f(rows):  # é 🐈
\t"""Two
\tlines."""
\t# A comment.
\tmoves = [
\t\t"🐈",  # Inside.
\t]

\treturn "#" + \\
\t\tmoves[0]
'''


def written(solution, lines):
    return ["    " * each["depth"] + solution[each["start"] : each["end"]] for each in lines]


def moving(solution, starter):
    lines = [each for each in shuffled_lines(solution, starter) if not each["is_fixed"]]
    return {line.strip() for line in written(solution, lines)}


def test_each_exercise_has_all_its_lines_in_an_order_that_cannot_run():
    for exercise in (each for each in ACTIVITIES if each["kind"] == "code"):
        solution, lines = exercise["solution"], exercise["lines"]
        statements = [line.split("  #")[0].strip() for line in solution.splitlines()]
        shown = [line.strip() for line in written(solution, lines)]
        assert sorted(shown) == sorted(filter(None, statements)), exercise["id"]
        assert shown != [*filter(None, statements)]
        with pytest.raises(SyntaxError):
            compile("\n".join(written(solution, lines)), "", "exec")


def test_the_order_of_the_lines_is_the_same_whatever_the_comments_say():
    solution = "def f(a):\n    # {}\n    b = a\n    c = b\n    d = c\n    return d\n"
    texts = [solution.format(comment) for comment in ("Copy it.", "Cópialo.", "複製。")]
    [order] = {tuple(written(text, shuffled_lines(text, ""))) for text in texts}
    assert len(order) == 5


def test_lines_that_work_in_any_order_do_not_start_right():
    solution = "a = 1\nb = 2\n"
    with pytest.raises(IndentationError):
        ast.parse("\n".join(written(solution, shuffled_lines(solution, ""))))


@pytest.mark.parametrize("solution", ["", "a = 1", "f()\nf()"])
def test_there_may_be_nothing_to_arrange(solution):
    assert shuffled_lines(solution, "") == []


def test_a_statement_moves_whole_and_without_the_comments_around_it():
    assert moving(AWKWARD, "def f(rows:\n  x = '") == {
        "def f(rows):",
        '"""Two\n\tlines."""',
        'moves = [\n\t\t"🐈",  # Inside.\n\t]',
        'return "#" + \\\n\t\tmoves[0]',
    }


@pytest.mark.parametrize(
    ("lacking", "moved"),
    [(range(5, 11), range(5, 11)), ([9], range(7, 11)), (range(20), range(8, 20))],
)
def test_the_starters_lines_stay_and_from_four_to_twelve_move(lacking, moved):
    solution = "".join(f"f({number})\n" for number in range(20))
    starter = "".join(f"f({number})  # Given.\n" for number in range(20) if number not in lacking)
    assert moving(solution, starter) == {f"f({number})" for number in moved}


@pytest.mark.parametrize(
    ("wanted", "cell", "ending"),
    [
        (
            [(1, 2), (2, 5)],
            (2, 4),
            "takes 1 step. The cells to find are all 2 steps from the start.",
        ),
        ([(3, 1), (3, 2)], (1, 1), "The cells to find are all in row 3."),
        ([(1, 2), (2, 2)], (2, 3), "the start itself. The cells to find are all in column 2."),
        ([(3, 1), (3, 2)], (3, 3), "Its tile is wall, and no way leads to it."),
        ([(3, 1)], (1, 1), "Its tile is floor, and the shortest way to it takes 3 steps."),
    ],
)
def test_a_wrong_cell_is_told_how_it_differs(wanted, cell, ending):
    assert explain_cells(read_level(ROOM), wanted)[cell[0]][cell[1]].endswith(ending)


def test_an_author_may_give_the_reason(tmp_path):
    lesson = f"# A\n\n```mazework cells=1,1\n{ROOM}\n```\n\n```why 1,2\n*Close.*\n```\n"

    def reasons(text):
        (tmp_path / "a.md").write_text(text)
        found = read_course(tmp_path)[0].activities[0]["reasons"]
        return [found["texts"][number] for number in found["numbers"][1][2:4]]

    own, ours = reasons(lesson)
    assert ("<em>Close.</em>" in own, "takes 1 step" in ours) == (True, True)
    assert reasons(lesson + "```why\nNo.\n```") == [own, "<p>No.</p>\n"]
    with pytest.raises(InputError, match="'why' must be cells of the map"):
        reasons(lesson.replace("why 1,2", "why 9,9"))


def test_each_turn_of_a_search_by_hand_has_a_right_tap():
    searches = [each for each in ACTIVITIES if each["kind"] == "search" and each["taps"]]
    assert searches
    for search in searches:
        turns = search["by_hand"]["turns"][:-1]
        assert len(turns) == search["taps"]
        for turn in turns:
            right = {place for place, reply in turn["replies"] if reply["is_right"]}
            assert right
            assert right <= dict(turn["frontier"]).keys()


def test_a_search_by_hand_ends_at_the_goal():
    search = map_by_hand("B.T", {"algorithm": "bfs"}, 9)
    assert (len(search["turns"]), search["route"]) == (3, [(0, 0), (0, 1), (0, 2)])


@pytest.mark.parametrize(
    ("value", "is_path"),
    [([(1, 1), (1, 2)], True), ([(1, 2), (2, 1)], False), ([1, 2], False), (None, False)],
)
def test_only_a_walk_is_drawn_as_a_path(value, is_path):
    lines = ["value " + to_word((value, {}), None), "ready"]
    assert returned_path(lines) == (value if is_path else None)
    assert returned_path([*lines, "raised []"]) is None
