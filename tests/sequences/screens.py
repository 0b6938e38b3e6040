"""What the lifter is shown after a step. The rules share it, so each page is asked for once."""

from functools import cached_property


class Screens:
    def __init__(self, lifter):
        self.lifter, self.saw, self.pages = lifter, lifter.saw, {}

    def open(self, url):
        if url not in self.pages:
            self.pages[url] = self.lifter.open(url)
        return self.pages[url]

    @cached_property
    def kit(self):
        return self.open("/offline/kit/").response.json()

    @cached_property
    def plan(self):
        return self.open("/api/plan?whole=true").response.json()

    @cached_property
    def programme(self):
        """The next session of the running programme. None if none is running."""
        response = self.lifter.browser.open("/api/programme", allowed=(200, 404)).response
        return response.json() if response.status_code == 200 else None

    @property
    def planned_session(self):
        """The programme's session, unless the plan says that it is on hold."""
        return None if "programme is on hold" in self.plan["basis"] else self.programme

    @cached_property
    def routine_id(self):
        """The routine to look at in this step: the one last edited, or else any. None if none."""
        urls = self.open("/routines/").links(r"/routines/\d+/$")
        edited = [url for url in urls if f"{url}edit/" in self.lifter.steps[-1]]
        return int(self.lifter.choose(edited or urls).split("/")[2]) if urls else None

    def kit_start(self, name):
        return next((each["entries"] for each in self.kit["starts"] if each["name"] == name), [])

    def logger_after(self, page, button):
        """The page that a Start button leads to. The workout is not kept."""
        with self.lifter.trying_out():
            return page.press(button, allowed=(200,))
