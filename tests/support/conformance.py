"""What every game must do. A subclass gives the game's `name` and `level(seed)`."""

import json
import random
from collections import deque
from contextlib import suppress
from dataclasses import fields, replace
from itertools import product

import pytest

from mazework import IllegalMove, InputError, generate_level, open_problem, read_level
from mazework.analysis import editing, narration
from mazework.analysis.check import check
from mazework.analysis.review import review
from mazework.bridge import code, records
from mazework.common.cells import COMPASS, find
from mazework.core.record import Record
from mazework.core.session import Session
from mazework.core.view_json import view_json
from mazework.games import GAMES
from mazework.judge.task import Task
from mazework.judge.tasks import open_referee
from mazework.level import Level, read
from mazework.publish.catalogue import catalogue
from mazework.search import Search
from mazework.search.problem import cell_of
from mazework.student import program
from mazework.student.interface import WrongAnswer

SEEDS = range(25)
PLAY = {"name": "play"}


class Conformance:
    @property
    def game(self):
        return GAMES[self.name]

    def session(self, seed, **settings):
        level = read(self.level(seed), [self.game.notation]).level
        return Session(self.game, replace(level, settings={**level.settings, **settings}))

    def wander(self, seed, moves=90):
        """A session after random legal moves, and every view on the way."""
        session, rng = self.session(seed), random.Random(seed)
        views = [session.view]
        while len(views) <= moves:
            legal = set(self.game.legal_moves(session.view)) - {"QUIT", *self.game.pathless_moves}
            if not legal:
                break
            views.append(session.play(rng.choice(sorted(legal))))
        return session, views

    def test_legal_moves_are_accepted_and_the_rest_change_nothing(self):
        for seed in SEEDS:
            session, views = self.wander(seed, 6)
            for cursor, view in enumerate(views):
                for move in self.game.moves:
                    trial = self.session(seed)
                    trial.restore(replace(session.record(), cursor=cursor))
                    if move in self.game.legal_moves(view):
                        assert trial.play(move) != view
                        continue
                    before = trial.record()
                    with pytest.raises(IllegalMove, match=r"\w+ \w+"):
                        trial.play(move)
                    assert (trial.view, trial.record()) == (view, before)

    def test_quit_loses_and_then_all_is_refused(self):
        session = self.session(0)
        assert session.play("quit").status == "lost"
        for move in self.game.moves:
            with pytest.raises(IllegalMove, match="over"):
                session.play(move)

    def test_an_unknown_word_is_unreadable_not_illegal(self):
        with pytest.raises(InputError, match="unknown move 'dance'"):
            self.session(0).play("dance")

    def test_every_point_in_history_can_be_returned_to(self):
        for seed in SEEDS:
            session, views = self.wander(seed)
            assert [session.undo() for _ in views[1:]] == views[-2::-1]
            assert [session.redo() for _ in views[1:]] == views[1:]
            assert session.restart() == views[0]

    def test_a_record_restores_the_play_and_what_was_undone(self):
        for seed in SEEDS:
            session, views = self.wander(seed)
            session.seek(len(views) // 2)
            copy = self.session(seed)
            copy.restore(Record.read(str(session.record())))
            assert copy.result() == session.result()
            assert copy.seek(len(views)) == views[-1]

    def test_the_path_lists_every_cell_stood_on(self):
        for seed in SEEDS:
            session, views = self.wander(seed)
            assert len(session.path) == session.view.steps + 1
            assert [session.path[view.steps] for view in views] == [view.position for view in views]

    def test_the_last_allowed_step_wins_and_one_fewer_loses(self):
        tried = 0
        for seed in SEEDS:
            model = self.session(seed)
            if model.solve().status != "won" or model.view.steps < 2:
                continue
            tried += 1
            for spare, status in ((0, "won"), (-1, "lost")):
                session = self.session(seed, limit=model.view.steps + spare)
                for move in model.moves:
                    if session.view.status == "playing":
                        session.play(move)
                assert (session.view.status, session.view.steps) == (status, session.view.limit)
        assert tried > 5

    def test_the_agent_wins_what_can_be_won_from_the_start_and_by_hints_alone(self):
        for seed in SEEDS:
            solved, hinted = self.session(seed), self.session(seed)
            obstacle = self.game.find_obstacles(self.game.build(solved.level)).reason
            while hinted.view.status == "playing" and hinted.cursor < 1000:
                hinted.play(hinted.hint())
            assert solved.solve().status == hinted.view.status == ("lost" if obstacle else "won")
            assert solved.assisted
            assert hinted.score == 0

    def test_the_fewest_steps_left_is_never_an_overestimate(self):
        for seed in SEEDS:
            session = self.session(seed)
            views = [session.view, *(session.view for _ in session.solving())]
            for view in views[:-1] if session.view.status == "won" else ():
                assert view.steps + self.game.fewest_steps_left(view) <= session.view.steps

    def test_views_are_json_and_pictures_are_text(self):
        session, _ = self.wander(1, 3)
        sent = json.loads(json.dumps(view_json(self.game, session.view)))
        assert sent["rows"] == list(session.view.rows)
        assert str(session).count("\n") + 1 >= len(session.view.rows)

    def test_a_level_reads_back_from_its_own_text(self):
        for seed in SEEDS:
            level = self.session(seed).level
            assert read(str(level), [self.game.notation]).level == level

    def test_the_tiles_alone_or_the_header_lead_to_this_game(self):
        level = self.session(0).level
        assert read_level(str(level)) == level

    def test_every_ending_and_refusal_has_a_code(self):
        for seed in SEEDS:
            session, views = self.wander(seed, 6)
            for view, move in product(views, self.game.own_moves):
                refusal = self.game.refusal(view, move)
                assert refusal is None or refusal.code not in ("", "refused")
            assert session.solve().reason.code == session.result()["code"] != ""

    def test_a_tap_gives_moves_of_which_only_the_last_may_be_refused(self):
        arrivals = 0
        for seed in SEEDS[:8]:
            session = self.session(seed)
            rows = session.view.rows
            for cell in product(range(len(rows)), range(len(rows[0]))):
                session.restart()
                with suppress(IllegalMove):
                    moves = self.game.travel(session.view, cell)
                    for move in moves:
                        is_legal = move in self.game.legal_moves(session.view)
                        assert is_legal or session.view.status != "playing" or move == moves[-1]
                        session.play(move)
                    arrivals += bool(moves) and session.view.position == cell
        assert arrivals > 5

    def test_every_preset_gives_a_level_that_the_agent_wins(self):
        assert "medium" in self.game.presets  # The default, and the daily puzzle.
        assert set(self.game.preset_labels) <= set(self.game.presets)
        for preset in self.game.presets:
            assert check(self.game, generate_level(self.name, "a", preset)).ok

    def test_a_blank_level_has_the_size_asked_for_and_is_won(self):
        for size in ((3, 4), (9, 13)):
            rows = self.game.blank(*size)
            assert (len(rows), len(rows[0])) == size
            assert check(self.game, Level(self.name, rows)).ok

    def test_any_map_can_be_revealed_even_with_a_piece_missing(self):
        level, notation = self.session(0).level, self.game.notation
        assert self.game.reveal(level).position == self.session(0).view.position
        for tile in notation.singles:
            broken = editing.paint(self.game, level, find(level.rows, tile), notation.empty)
            assert len(self.game.reveal(broken).rows) == len(level.rows)

    def test_each_problem_follows_the_rules_and_has_a_consistent_estimate(self):
        for seed, kind in product(SEEDS, self.game.problems):
            session = self.session(seed)
            problem = open_problem(session.level, kind)
            assert cell_of(problem.start) == session.view.position
            for state in Search.of(problem):
                edges = problem.successors(state)
                moves = [move for move, _, _ in edges]
                assert moves == [move for move in self.game.moves if move in moves]
                assert sorted([(0, state), *((0, other) for _, other, _ in edges)])
                for estimate in (problem.estimate, problem.best_estimate):
                    assert not (problem.is_goal(state) and estimate(state))
                    assert all(estimate(state) <= cost + estimate(to) for _, to, cost in edges)
            for move, state, cost in problem.successors(problem.start):
                session.restart()
                assert session.play(move).position == cell_of(state)
                assert cost == (session.view.cost or session.view.steps)

    def test_the_agents_own_win_earns_three_stars(self):
        sessions = [self.session(seed) for seed in SEEDS]
        assert {review(each).stars for each in sessions if each.solve().status == "won"} == {3}

    def test_the_review_ends_where_the_play_did_and_no_win_beats_its_best(self):
        for session in map(self.session, SEEDS):
            *_, before, view = [session.view, *(session.view for _ in session.solving())]
            assert isinstance(self.game.remark(before, view), str)
            if found := records.review(str(session.record())):
                assert found["whole_map"]["position"] == view.position
                assert (found["best"] or 0) <= (view.cost if found["par_cost"] else view.steps)
            assert bool(found) == (view.status == "won" or self.game.is_loss_revealing)

    def test_where_a_path_is_the_answer_the_agents_reads_back_as_its_moves(self):
        read_path = self.game.exercise.read_path
        for session in map(self.session, SEEDS if read_path else ()):
            opening = session.view
            if session.solve().status == "won" and session.path:
                assert read_path(opening, session.path) == (session.moves, None, [])

    def test_everything_can_be_put_in_words(self):
        session, views = self.wander(2, 12)
        for before, view, move in zip(views, views[1:], session.moves, strict=False):
            assert narration.announce(self.game, before, view, move).endswith(".")
        rows = session.view.rows
        for cell in product(range(len(rows)), range(len(rows[0]))):
            assert self.game.name_cell(session.view, cell)
        assert self.game.counters(session.view) in narration.read_out(self.game, session.view)
        assert self.game.original_output(session.solve(), session.path)

    def test_the_page_is_told_its_moves_poster_and_starter(self):
        [info] = [each for each in catalogue({})["games"] if each["name"] == self.name]
        moves = [move["word"] for move in (*info["directions"], *info["actions"])]
        assert (*moves, "QUIT") == self.game.moves
        assert set(self.game.directions) <= set(COMPASS)
        assert len({action.key for action in self.game.actions}) == len(self.game.actions)
        assert (info["title"], info["home_scene"]["status"]) == (self.game.title, "playing")
        assert {field.name for field in fields(self.game.view_type)} <= set(info["home_scene"])
        signature = (
            f"{self.game.exercise.interface.function}({self.game.exercise.interface.argument})"
        )
        assert f"def {signature[:-1]}" in info["starter"]
        assert signature in dict(info["reference"])

    def test_the_starter_runs_and_the_agents_moves_are_judged_a_win(self):
        exercise, wins = self.game.exercise, 0
        [info] = [each for each in catalogue({})["games"] if each["name"] == self.name]
        exec(info["starter"], starter := {})
        for seed in SEEDS:
            referee = open_referee(self.session(seed).level, Task())
            replies = deque(referee.briefing())

            def write(word, referee=referee, replies=replies):
                replies.append(referee.respond(word).for_python())

            channel = program.JudgeChannel(replies.popleft, write)
            numbers = [*map(int, channel.read().split()[1:])]
            with suppress(program.GameOver, IllegalMove, WrongAnswer):
                exercise.interface.run_student(
                    starter[exercise.interface.function], channel, numbers
                )
            assert len(replies) == 0  # The two ends of the protocol are still in step.

            solved = self.session(seed)
            solved.solve()
            result = code.verdict(self.level(seed), PLAY, solved.moves, "", {})
            is_allowed = set(solved.moves).isdisjoint(exercise.withheld_moves)
            assert result["passed"] == (is_allowed and solved.view.status == "won")
            wins += result["passed"]
            assert code.verdict(self.level(seed), PLAY, [], "", {})["code"] == "unfinished"
        assert wins
