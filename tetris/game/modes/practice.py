"""The practice mode."""

from dataclasses import replace

from tetris.engine.text.words import tr
from tetris.game.blueprint import Blueprint
from tetris.game.mechanics.attacks import Attacks
from tetris.game.mechanics.lose_conditions import Limits
from tetris.game.modes.mode import BlockMode, Layout, Options
from tetris.game.modes.opening import Opening, handling_in, open_level
from tetris.game.rules.dealing import NoDealing
from tetris.game.rules.options import Option, switch
from tetris.game.sandbox import Sandbox
from tetris.game.versions.catalog import RulesVersion


class SandboxMode(BlockMode):
    """A sandbox mode starts a game without an end, which the player can edit and undo."""

    layouts = (Layout.WELL_WITH_TOOLS,)

    @classmethod
    def own_options(cls, blueprint: Blueprint) -> tuple[Option, ...]:
        return (switch("gravity", tr("Gravity"), False),)

    def incompatibility(self, blueprint: Blueprint) -> tuple[str, str] | None:
        rules = blueprint.rules
        faults = {
            "goal": blueprint.goals,
            "limit": any(isinstance(mechanic, Limits) for mechanic in blueprint.mechanics),
            "dealing": isinstance(rules.dealing, NoDealing),
            "ranking": self.ranking.has_table,
        }
        if key := next((key for key, fault in faults.items() if fault), None):
            return key, tr(
                "is practice, which never ends and has no high scores, so it cannot have this {key}", key=key
            )
        if rules.entry.after(0) or rules.clearing.duration(0):
            return "entry" if rules.entry.after(0) else "clearing", tr("is practice, which has no waits")
        return None

    def start(self, seed: int, options: Options, opening: Opening, rules_version: RulesVersion) -> Sandbox:
        blueprint = rules_version.adapt(self.blueprint_for(options))
        if opening.incoming and not any(isinstance(each, Attacks) for each in blueprint.mechanics):
            blueprint = replace(blueprint, mechanics=(*blueprint.mechanics, Attacks()))
        sandbox = open_level(
            rules_version.sandbox, blueprint, opening.with_defaults(self.opening), seed, handling_in(options)
        )
        sandbox.piece.set_falling(options["gravity"])
        sandbox.remember()
        return sandbox
