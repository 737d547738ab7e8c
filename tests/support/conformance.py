"""What every game must do. A subclass gives `game` and `level(seed)`."""

import json
import random
from dataclasses import replace

import pytest

from mazework import IllegalMove, InputError
from mazework.bridge.frames import view_json
from mazework.core.record import Record
from mazework.core.session import Session
from mazework.level import read

SEEDS = range(25)


class Conformance:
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
            obstacle = self.game.find_obstacles(self.game.build(solved.level)).obstacle
            while hinted.view.status == "playing" and hinted.cursor < 1000:
                hinted.play(hinted.hint())
            assert solved.solve().status == hinted.view.status == ("lost" if obstacle else "won")
            assert solved.assisted
            assert hinted.score == 0

    def test_views_are_json_and_pictures_are_text(self):
        session, _ = self.wander(1, 3)
        sent = json.loads(json.dumps(view_json(self.game, session.view)))
        assert sent["rows"] == list(session.view.rows)
        assert str(session).count("\n") + 1 >= len(session.view.rows)

    def test_a_level_reads_back_from_its_own_text(self):
        for seed in SEEDS:
            level = self.session(seed).level
            assert read(str(level), [self.game.notation]).level == level
