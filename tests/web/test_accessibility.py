from axe_playwright_python.base import AXE_SCRIPT

from tests.web.tour import tour

AUDIT = """async (only) => {
    const { violations } = await axe.run({ resultTypes: ["violations"], ...only });
    return violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html}`));
}"""
STICKING_OUT = """[...document.querySelectorAll("body *")]
    .filter((each) => each.getBoundingClientRect().right > innerWidth + 1)
    .map((each) => `too wide: ${each.outerHTML.slice(0, 80)}`)"""


def test_every_screen_passes_axe_in_light_and_dark_and_fits_a_phone(visitor):
    page, faults = visitor.page, {}
    for stop in tour(visitor):
        if not page.evaluate("'axe' in window"):
            page.evaluate(AXE_SCRIPT)
        found = page.evaluate(AUDIT, {}) + page.evaluate(STICKING_OUT)
        page.emulate_media(color_scheme="dark")
        found += page.evaluate(AUDIT, {"runOnly": ["color-contrast"]})
        page.emulate_media(color_scheme="light")
        if found:
            faults[stop] = found
    assert faults == {}
