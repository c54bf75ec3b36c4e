import pytest

from tests.support.dive import prompt_on, stored


@pytest.mark.parametrize(
    ("set_id", "typed", "meant"),
    [
        ("countries", "U.S.A.", "United States"),
        ("countries", "the uk", "United Kingdom"),
        ("countries", "  HOLLAND ", "Netherlands"),
        ("countries", "cote d’ivoire", "Ivory Coast"),
        ("countries", "The Gambia", "Gambia"),
        ("countries", "st vincent & the grenadines", "Saint Vincent and the Grenadines"),
        ("countries", "Democratic Republic of Congo", "Democratic Republic of the Congo"),
        ("countries", "Niger", "Niger"),
        ("countries", "Guinea", "Guinea"),
        ("countries", "Dominica", "Dominica"),
        ("elements", "aluminum", "aluminium"),
        ("us-presidents", "fillmore", "Millard Fillmore"),
        ("english-monarchs", "King Henry the Eighth", "Henry VIII"),
        ("english-monarchs", "henry 7th", "Henry VII"),
        ("old-testament", "Second Kings", "2 Kings"),
        ("great-lakes", "huron", "Lake Huron"),
        ("ireland", "Co. Leitrim", "Leitrim"),
        ("shakespeare", "winters tale", "The Winter's Tale"),
        ("potter-books", "Harry Potter and the Sorcerer's Stone", "The Philosopher's Stone"),
        ("star-wars", "Star Wars 5", "The Empire Strikes Back"),
        ("vitamins", "a", "Vitamin A"),
        ("chess-pieces", "the rooks", "rook"),
        ("poker-hands", "flushes", "flush"),
        ("nfl", "green bay", "Green Bay Packers"),
    ],
)
def test_everyday_ways_of_typing_an_answer_are_taken(bank, set_id, typed, meant):
    assert prompt_on(bank, set_id).by_name(typed).name == meant


@pytest.mark.parametrize(
    ("set_id", "tag", "typed"),
    [
        ("countries", "eu", "Australia"),
        ("countries", "oceania", "Austria"),
        ("countries", "landlocked", "Nigeria"),
        ("countries", "landlocked", "Gambia"),
        ("countries", "commonwealth", "Dominican Republic"),
        ("countries", "spanish", "Guinea"),
        ("countries", None, "Ausria"),
        ("countries", None, "Chads"),
        ("countries", None, "South"),
        ("countries", None, "the"),
        ("countries", None, "?!"),
        ("countries", None, ""),
        ("great-lakes", None, "Lake"),
        ("greek-letters", None, "11"),
        ("english-monarchs", None, "Henry IX"),
    ],
)
def test_slips_fragments_and_other_things_are_refused(bank, set_id, tag, typed):
    assert prompt_on(bank, set_id, tag).by_name(typed) is None


@pytest.mark.parametrize(
    ("set_id", "typed", "meant"),
    [
        ("us-presidents", "Harrison", "William Henry Harrison"),
        ("us-presidents", "Adams", "John Adams"),
        ("countries", "Congo", "Democratic Republic of the Congo"),
        ("ballon-dor", "Ronaldo", "Cristiano Ronaldo"),
    ],
)
def test_a_shared_alias_means_the_most_obvious_answer(bank, set_id, typed, meant):
    assert prompt_on(bank, set_id).by_name(typed).name == meant


def test_each_name_in_the_bank_finds_itself_and_no_alias_a_rarer_answer(bank):
    for prompt in map(stored, bank.prompts.values()):
        for place, answer in enumerate(prompt.answers):
            assert prompt.by_name(answer.name) == answer
            for alias in answer.aliases:
                assert prompt.by_name(alias) in prompt.answers[: place + 1]
