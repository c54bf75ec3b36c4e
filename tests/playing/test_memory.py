import weakref


def test_a_warm_function_lets_go_of_snapshots_when_it_holds_too_many(stack, monkeypatch):
    shelf, fixtures = stack.backend.shelf, stack.fixtures()

    def lexicon(mode):
        return weakref.ref(shelf.puzzle(fixtures[mode].puzzle).referee.lexicon)

    club, flags = lexicon("club"), lexicon("flags")
    assert club() is lexicon("club")() is not None
    monkeypatch.setattr("kickoff.services.shelf.MOST_SNAPSHOT_BYTES", 1)
    player = lexicon("player")
    assert (club(), flags()) == (None, None)
    assert player() is lexicon("player")() is not None
