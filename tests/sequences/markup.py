"""A page's HTML as a tree, and what a browser would send for one of its buttons."""

from dataclasses import dataclass, field
from html.parser import HTMLParser

VOID = {"br", "hr", "img", "input", "link", "meta", "source"}


@dataclass(eq=False)
class Element:
    tag: str
    attributes: dict[str, str]
    parent: "Element | None" = None
    children: list["Element | str"] = field(default_factory=list)

    def get(self, name, default=None):
        return self.attributes.get(name, default)

    def descendants(self):
        for child in self.children:
            if isinstance(child, Element) and child.tag != "template":
                yield child
                yield from child.descendants()

    def ancestors(self):
        return [self.parent, *self.parent.ancestors()] if self.parent else []

    def all(self, tag=None, css_class=None, **attributes):
        return [
            each
            for each in self.descendants()
            if tag in (None, each.tag)
            and (css_class is None or css_class in each.get("class", "").split())
            and all(each.get(name) == value for name, value in attributes.items())
        ]

    def first(self, *args, **kwargs):
        return next(iter(self.all(*args, **kwargs)), None)

    @property
    def text(self):
        parts = (each if isinstance(each, str) else each.text for each in self.children)
        return " ".join(" ".join(parts).split())

    @property
    def is_shown(self):
        return not any("hidden" in each.attributes for each in (self, *self.ancestors()))

    @property
    def is_button(self):
        usual = "submit" if self.tag == "button" else "text"
        return self.tag in ("button", "input") and self.get("type", usual) == "submit"

    @property
    def label(self):
        return self.get("aria-label") or self.text or self.get("value", "")


class _Parser(HTMLParser):
    def __init__(self):
        super().__init__()
        self.root = self.current = Element("document", {})

    def handle_starttag(self, tag, attrs):
        element = Element(tag, {name: value or "" for name, value in attrs}, self.current)
        self.current.children.append(element)
        if tag not in VOID:
            self.current = element

    def handle_endtag(self, tag):
        for element in () if tag in VOID else (self.current, *self.current.ancestors()):
            if element.tag == tag:
                self.current = element.parent
                return

    def handle_data(self, data):
        self.current.children.append(data)


def parse(html):
    parser = _Parser()
    parser.feed(html)
    return parser.root


def form_of(control):
    *_, root = ancestors = control.ancestors()
    if name := control.get("form"):
        return root.first("form", id=name)
    return next((each for each in ancestors if each.tag == "form"), None)


def fields_of(form):
    """Its named controls, without its buttons."""
    controls = (e for e in form.descendants() if e.tag in ("input", "select", "textarea"))
    return [
        each
        for each in controls
        if each.get("name") and not each.is_button and "disabled" not in each.attributes
    ]


def choices_of(form, name):
    """What a menu, or a group of radio buttons or tick boxes, offers."""
    fields = [each for each in fields_of(form) if each.get("name") == name]
    options = [option for each in fields for option in each.all("option")]
    boxes = [each for each in fields if each.get("type") in ("radio", "checkbox")]
    return [*(o.get("value", o.text) for o in options), *(b.get("value", "on") for b in boxes)]


def sent_by(button, typed):
    """The values by name. `typed` replaces those of some fields, and [] clears a tick box."""
    form, values = form_of(button), {}
    for each in fields_of(form):
        values.setdefault(each.get("name"), []).extend(_values_of(each))
    for name, value in typed.items():
        assert name in values, f"The form has no field {name}, only {list(values)}"
        values[name] = value if isinstance(value, list) else [value]
        if choices := choices_of(form, name):
            assert set(values[name]) <= set(choices), f"{name} does not offer {value}"
    if name := button.get("name"):
        values.setdefault(name, []).append(button.get("value", ""))
    return values


def _values_of(control):
    if control.tag == "textarea":
        return ["".join(control.children).removeprefix("\n")]
    if control.tag == "select":
        options = control.all("option")
        chosen = [each for each in options if "selected" in each.attributes]
        shown = chosen if "multiple" in control.attributes else chosen or options[:1]
        return [each.get("value", each.text) for each in shown]
    if control.get("type") in ("checkbox", "radio"):
        return [control.get("value", "on")] if "checked" in control.attributes else []
    return [] if control.get("type") == "file" else [control.get("value", "")]
