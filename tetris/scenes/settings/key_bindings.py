"""The settings page on which keys, or gamepad buttons, are bound."""

from tetris.engine.box import Box
from tetris.engine.canvas import Canvas
from tetris.engine.input import Input, KeyDown, PointerDown
from tetris.engine.text.words import capitalised, joined, number, tr, tr_as
from tetris.game.rules.options import Option
from tetris.profile.settings.key_names import is_pad_key, name_of_place
from tetris.profile.settings.keymaps import DEFAULT_KEYS, MOST_KEYS, conflicting_actions, is_menu_key
from tetris.profile.settings.settings import Settings
from tetris.scenes.common.pages import Page
from tetris.scenes.common.setting_rows import setting_rows
from tetris.scenes.services.shell import Shell
from tetris.ui.text.key_labels import action_title, key_label
from tetris.ui.widgets.basics import keycap
from tetris.ui.widgets.items import Choice, Item, Link
from tetris.ui.widgets.menu import ListMenu
from tetris.ui.widgets.tabs import Tab

CONTEXT_TITLES = {
    "blocks": tr("Block games"),
    "left_player": tr("Left player"),
    "right_player": tr("Right player"),
    "maze": tr_as("mode", "Maze"),
    "practice": tr_as("mode", "Practice"),
    "system": tr("Everywhere"),
}
_CONTEXT = Option("context", tr("Controls for"), tuple(DEFAULT_KEYS), "blocks", CONTEXT_TITLES.__getitem__)
_WAIT_SECONDS = 5.0
_DEVICE = Option("device", tr("Device"), (False, True), False, (tr("Keyboard"), tr("Gamepad")).__getitem__)
_LABEL_SHARE = 0.22


def _slots(row: Box) -> list[Box]:
    return row.split_left(row.width * _LABEL_SHARE)[1].grid(MOST_KEYS, MOST_KEYS)


class _Binding(Item):
    """A binding row shows an action's keys. Choosing a key removes it, and the last slot adds one."""

    adjustable = True

    def __init__(self, page: "KeyBindings", action: str) -> None:
        self._page, self.action, self.label = page, action, action_title(action, page.context)
        self._slot = MOST_KEYS

    @property
    def slot(self) -> int:
        return min(self._slot, len(self._page.keys_of(self.action)), MOST_KEYS - 1)

    @property
    def key(self) -> str | None:
        return next(iter(self._page.keys_of(self.action)[self.slot :]), None)

    def adjust(self, steps: int) -> bool:
        before = self.slot
        self._slot = max(0, before + (1 if steps > 0 else -1))
        return self.slot != before

    def select(self) -> bool:
        if self.key:
            self._page.unbind(self.action, self.key)
        else:
            self._page.wait_for_key(self.action)
        self._slot = MOST_KEYS
        return True

    def click(self, box: Box, x: float) -> bool:
        self._slot = next((at for at, slot in enumerate(_slots(box)) if slot.x <= x < slot.right), MOST_KEYS)
        return self.select()

    def draw(self, canvas: Canvas, box: Box, focused: bool) -> None:
        self.draw_label(canvas, box, focused, box.width * _LABEL_SHARE)
        keys, y = self._page.keys_of(self.action), box.center[1]
        caps = [
            (self._page.label(key), "danger" if self._page.conflicts_for(self.action, key) else "text")
            for key in keys
        ]
        caps.append(
            (tr("Press..."), "gold") if self._page.waiting_for == self.action else (tr("+ Add"), "dim")
        )
        for at, ((label, color), slot) in enumerate(zip(caps, _slots(box), strict=False)):
            keycap(canvas, label, slot.center[0], y, "center", color)
            if focused and at == self.slot:
                canvas.rectangle(*slot.centered(slot.width, 34), "white", radius=8, outline=2)


class KeyBindings(Page):
    """This page binds the keys of the keyboard, or the buttons of a gamepad, to actions."""

    def __init__(self, shell: Shell, settings: Settings) -> None:
        super().__init__(Tab(tr("Controls"), "gamepad"), ListMenu([], shell.audio.play, row_height=42))
        self._shell, self._settings, self._pad = shell, settings, shell.keys.using_pad
        self.waiting_for: str | None = None
        self._wait_left = 0.0
        self._show("blocks")

    def _show(self, context: str) -> None:
        self.context = context
        self.menu.items = [
            Choice(_DEVICE, lambda: self._pad, self._choose_device),
            Choice(_CONTEXT, lambda: self.context, self._show),
            *[_Binding(self, action) for action in DEFAULT_KEYS[context]],
            *(setting_rows(self._shell, self._settings, "gamepad") if self._pad else ()),
            Link(tr("Reset these controls"), self._reset),
        ]

    def _choose_device(self, pad: bool) -> None:
        self._pad = pad
        self._show(self.context)

    def label(self, place: str) -> str:
        return key_label(self._shell.keys.printed(place))

    def keys_of(self, action: str) -> list[str]:
        return [key for key in self._shell.keys.keymap(self.context)[action] if is_pad_key(key) == self._pad]

    def conflicts_for(self, action: str, key: str) -> list[str]:
        return conflicting_actions(self._shell.keys.keymaps(), self.context, action, key)

    def _bind(self, action: str, keys: list[str]) -> None:
        """Replace the action's keys on this page's device, and keep those on the other device."""
        settings = self._settings
        others = [key for key in settings.keys[self.context][action] if is_pad_key(key) != self._pad]
        own, others = list(map(name_of_place, keys[:MOST_KEYS])), others[:MOST_KEYS]
        settings.set(f"keys.{self.context}", action, others + own if self._pad else own + others)

    def unbind(self, action: str, key: str) -> None:
        self._bind(action, [each for each in self.keys_of(action) if each != key])

    def _reset(self) -> None:
        for action, keys in self._settings.default_keys[self.context].items():
            self._bind(action, [key for key in keys if is_pad_key(key) == self._pad])

    def wait_for_key(self, action: str) -> None:
        self.waiting_for, self._wait_left = action, _WAIT_SECONDS

    @property
    def captures_input(self) -> bool:
        return self.waiting_for is not None

    def handle(self, event: Input) -> None:
        """Bind the next key of this page's device. Esc, a click or the other device cancels."""
        if not self.waiting_for or not isinstance(event, KeyDown | PointerDown):
            return
        action, self.waiting_for = self.waiting_for, None
        if isinstance(event, PointerDown) or is_pad_key(event.key) != self._pad:
            return
        if event.key == "escape" and action != "pause":
            return
        if action in ("mute", "fullscreen") and is_menu_key(event.key):
            self._shell.notices.add(
                tr(
                    "{label} works the menus, so it cannot do that too.",
                    label=capitalised(self.label(event.key)),
                )
            )
        elif event.key not in self.keys_of(action):
            self._bind(action, [*self.keys_of(action), event.key])
            self._shell.audio.play("menu_select")

    def update(self, seconds: float) -> None:
        self._wait_left -= seconds
        if self._wait_left <= 0:
            self.waiting_for = None

    @property
    def advice(self) -> tuple[str, str]:
        row = self.menu.current
        if self.waiting_for:
            return (
                tr("Press a button, or wait {time} s to cancel.", time=number(self._wait_left))
                if self._pad
                else tr("Press a key, or wait {time} s to cancel.", time=number(self._wait_left)),
                "gold",
            )
        if not isinstance(row, _Binding):
            return (tr("No gamepad is plugged in.") if self._pad and not self._shell.keys.pads else ""), "dim"
        for key in self.keys_of(row.action):
            if others := self.conflicts_for(row.action, key):
                also = joined(", ", [action_title(other, self.context) for other in others])
                return tr(
                    "{label} is also bound to: {also}. Remove one of them.",
                    label=capitalised(self.label(key)),
                    also=also,
                ), "danger"
        return tr("Choose a key to remove it, or Add for another."), "dim"
