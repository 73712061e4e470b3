"""A phone with no browser, on a machine of its own."""

from tests.lan.errands import run_errands
from tests.support.phones import Browsers


class Holder:
    def __init__(self):
        self._browsers, self._page = Browsers(), None

    def live(self):
        pass

    def scan(self, url, name):
        """Each scan opens a browser that remembers nothing."""
        if self._page:
            self._page.close()
        self._page = self._browsers.open(url)
        self._page.type(name)

    def press(self, option):
        self._page.press(option)

    def screen(self):
        return self._page.screen

    def options(self):
        return list(self._page.options())


if __name__ == "__main__":
    run_errands(Holder(), pause=1)
