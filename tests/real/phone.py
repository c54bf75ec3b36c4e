"""A person with a browser, who goes by what the page says."""

from tests.real.programs import eventually
from tests.web.layout import FAULTS

ENTER = "\ue007"

CONTROL = """
    const [text] = arguments;
    const controls = [...document.querySelectorAll("a, button, [role=option]")];
    const words = (control) => control.textContent.replace(/\\s+/g, " ").trim();
    const fitting = controls.filter((each) => each.checkVisibility() && words(each).includes(text));
    return fitting.find((each) => words(each) === text) ?? fitting[0];
"""
TEXT_FIELD = """
    const fields = [...document.querySelectorAll("main input")];
    return fields.find((each) => each.type === "text" && each.checkVisibility());
"""
IS_STILL = """
    const willEnd = ({ effect }) => effect.getComputedTiming().endTime < Infinity;
    return !document.getAnimations().some((each) => each.playState === "running" && willEnd(each));
"""
# The page takes no second tap on one spot until it has been still for a moment.
IS_UNDER_THE_FINGER = """
    const [element] = arguments;
    element.scrollIntoView({ block: "center", behavior: "instant" });
    const { x, y, width, height } = element.getClientRects()[0] ?? new DOMRect();
    return element.contains(document.elementFromPoint(x + width / 2, y + height / 2));
"""


class Phone:
    """Each engine adds `load`, `run` and `screenshot`, where the drivers differ."""

    NOT_YET = ()
    """What the driver raises while the page is still being drawn."""

    def __init__(self, driver):
        self.driver = driver

    def text(self):
        """It is empty while one document makes way for the next."""
        return " ".join((self.run("return document.body?.innerText") or "").split())

    def wait_until(self, script, *arguments):
        return self._eventually(lambda: self.run(script, *arguments), script)

    def see(self, text):
        self._eventually(lambda: text.casefold() in self.text().casefold(), repr(text))

    def tap(self, text):
        def attempt():
            control = self.run(CONTROL, text)
            if control and self.run(IS_UNDER_THE_FINGER, control):
                control.click()
                return True
            return False

        self._eventually(attempt, f"a control that says {text!r}")

    def type(self, keys):
        self.wait_until(TEXT_FIELD).send_keys(keys)

    def wait_for_turn(self, number):
        self.wait_until("return document.querySelectorAll('.turn').length === arguments[0]", number)

    def wait_for_verdict_on(self, guess):
        verdict = "document.querySelector('.last-turn b')?.textContent"
        self.wait_until(f"return {verdict} === arguments[0]", guess)

    def wait_until_still(self):
        self.wait_until(IS_STILL)

    def layout_faults(self):
        return self.run(f"return ({FAULTS})()")

    def _eventually(self, look, wanted):
        try:
            return eventually(look, wanted, self.NOT_YET)
        except AssertionError as failure:
            failure.add_note(f"The page says: {self.text()}")
            raise
