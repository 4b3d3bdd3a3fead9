"""What a person does in a window, with the waiting that Selenium leaves to its caller."""

from urllib.parse import urljoin

from selenium.common import exceptions
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

PATIENCE = 30
# A live page may replace an element between finding and using it.
_PASSING = (
    exceptions.StaleElementReferenceException,
    exceptions.ElementClickInterceptedException,
    exceptions.ElementNotInteractableException,
    exceptions.JavascriptException,
)
_FIND = """
const [selector, text] = arguments;
// A driver can tap sooner than any finger: before the page's scripts have run.
if (document.readyState !== "complete") return null;
const words = (element) => `${element.innerText} ${element.getAttribute("aria-label") ?? ""}`;
const within = document.querySelector("dialog[open]") ?? document;
return [...within.querySelectorAll(selector)].find(
  (element) => element.getClientRects().length &&
    words(element).replace(/\\s+/g, " ").toLowerCase().includes(text.toLowerCase()),
);
"""


class Window:
    def __init__(self, driver, site):
        self.driver, self.site = driver, site

    def open(self, address):
        self.driver.get(urljoin(self.site, address))

    def until(self, condition, wanted=""):
        wait = WebDriverWait(self.driver, PATIENCE, 0.1, _PASSING)
        try:
            return wait.until(lambda _driver: condition())
        except exceptions.TimeoutException:
            shown = self.driver.find_element(By.TAG_NAME, "body").text
            raise AssertionError(f"No {wanted} at {self.driver.current_url}:\n{shown}") from None

    def script(self, source, *arguments):
        return self.driver.execute_script(source, *arguments)

    def find(self, selector, text=""):
        """The first that is shown and holds the text: in the dialog, if one is open."""
        return self.until(lambda: self.script(_FIND, selector, text), f"{selector} {text}")

    def click(self, selector, text=""):
        def clicked():
            element = self.find(selector, text)
            self.script("arguments[0].scrollIntoView({block: 'center'})", element)
            element.click()
            return True

        self.until(clicked, f"click on {selector} {text}")

    def press(self, text):
        self.click("button:enabled, a", text)

    def type(self, selector, text):
        self.until(lambda: self.find(selector).send_keys(text) or True, selector)

    def value(self, selector):
        return self.find(selector).get_property("value")

    def style(self, selector, name, pseudo=None):
        source = "return getComputedStyle(arguments[0], arguments[2])[arguments[1]]"
        return self.script(source, self.find(selector), name, pseudo)
