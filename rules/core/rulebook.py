"""What a rule set registers, and the book that holds them all."""

from collections.abc import Callable, Collection, Iterable
from dataclasses import dataclass

from rules.core.bots.hold import stop_bots
from rules.core.casebook.automatic_links import show_links_automatically
from rules.core.casebook.pages.facts import Fact
from rules.core.casebook.plot.members import drop_loose_links
from rules.core.casebook.private_guesses import keep_guesses_private
from rules.core.casebook.sightings import note_sightings
from rules.core.cast.actors import Actor
from rules.core.cast.relationships import Tie
from rules.core.cast.sheets import Sheet
from rules.core.house_values import House
from rules.core.kinds.kind import Badge, Kind
from rules.core.kinds.missing import Kinds
from rules.core.names.former_names import note_renamings
from rules.core.panels import Panel
from rules.core.rolls.witnesses import note_hidden_rolls
from rules.core.scenes.scene import (
    Scene,
    Spotlight,
    follow_any_new_audience,
    live_scenes,
    scene_seen,
)
from rules.core.scenes.threads import in_threads
from rules.core.table_rules import TableRules
from rules.core.terms import Term
from rules.core.time.clock import Clock, clock_before, moment
from rules.engine.command_book import CommandBook
from rules.engine.commands import Command
from rules.engine.entries import Entry
from rules.engine.formats import Formats, NewerFormat, Upgrade
from rules.engine.history.steps import ALONE, Step
from rules.engine.parts import Part, name_of, tag_owner
from rules.engine.play import Play
from rules.engine.seats import EVERYONE, GMS, Audience, Viewer
from rules.engine.world import World


@dataclass(frozen=True)
class RuleSet:
    key: str
    name: str
    kinds: tuple[Kind, ...]
    commands: tuple[type[Command], ...]
    parts: tuple[type[Part], ...]  # every kind that it stores, besides its sheet and house values
    tagline: str = ""  # what a group plays with it, in one line, for New campaign
    sheet: type[Sheet] | None = None
    house: type[House] | None = None
    panels: tuple[Panel, ...] = ()
    # The GM is shown it between scenes for as long as its offer is `due`.
    first_step: type[Command] | None = None
    # Badges that an actor wears in scenes of every kind, while this rule set is in use.
    badges: Callable[[World, Viewer, Actor], tuple[Badge, ...]] | None = None
    ties: Callable[[World], Iterable[Tie]] | None = None
    # What players have learned of an actor, for their page in the casebook.
    revealed: Callable[[World, Actor], Iterable[Fact]] | None = None
    # Its words, with the house values of a scene (by id), or of the campaign if that is empty.
    glossary: Callable[[World, str], Iterable[Term]] | None = None
    # A line for those about to join. It can read only the parts attached to the campaign.
    welcome: Callable[[World], str] | None = None
    # A scene of any kind is starting, or someone has joined it.
    cast_entering: Callable[[Play, Scene], None] | None = None
    # Every command, Undo too: to keep its parts in step with the core's, by `play.changes`.
    after_command: Callable[[Play], None] | None = None
    episode_ending: Callable[[Play], None] | None = None  # may put a `Reckoning`
    action_points: Callable[[World, Scene], int] | None = None  # a turn's, in an Action Scene
    upgrades: tuple[Upgrade, ...] = ()  # the first takes its format 1 to 2, and so on
    # Files in its `static` folder, which the table page loads in this order.
    styles: tuple[str, ...] = ()
    scripts: tuple[str, ...] = ()
    old_tag_prefixes: tuple[str, ...] = ()  # of parts that were stored under another key
    position: int = 100  # among the rule sets, where a GM chooses them
    for_any_game: bool = False  # It is what a campaign gets by choosing no other.

    @property
    def stored(self) -> tuple[type[Part], ...]:
        return tuple(filter(None, (*self.parts, self.sheet, self.house)))


class Rulebook(CommandBook):
    def __init__(self, core: RuleSet, *sets: RuleSet) -> None:
        self.every = every = (core, *sets)
        self.core = core
        self.sets = sets
        self.formats = {rules.key: len(rules.upgrades) + 1 for rules in every}
        self.kinds = Kinds({kind.key: kind for rules in every for kind in rules.kinds})
        self.tag_owners = {tag_owner(part.tag()) for rules in every for part in rules.stored}
        self.houses = {rules.house.tag(): rules.house for rules in every if rules.house}
        self.panels = {panel.key: panel for rules in every for panel in rules.panels}
        # The core's commands come last, so that a wait's own answers are drawn before Skip.
        commands = (command for rules in (*sets, core) for command in rules.commands)
        super().__init__(commands, (part for rules in every for part in rules.stored))

    def present_audience(self, world: World, viewer: Viewer) -> Audience:
        scene = scene_seen(world, viewer)
        return scene.audience(world) if scene else EVERYONE

    def thread(self, world: World, viewer: Viewer) -> str:
        scene = scene_seen(world, viewer) if Spotlight.of(world).beside else None
        return scene.id if scene else ""

    def threads(self, world: World) -> tuple[str, ...]:
        spotlight = Spotlight.of(world)
        return spotlight.live if spotlight.beside else ALONE

    def thread_name(self, world: World, thread: str) -> str:
        return name_of(world.part(thread))

    def disturbed(self, play: Play) -> tuple[tuple[str, ...], tuple[str, ...]]:
        before, after = (
            {(scene.id, actor) for scene in live_scenes(world) for actor in scene.cast}
            for world in (play.base, play)
        )
        moves = sorted(before ^ after)
        return tuple(scene for scene, _ in moves), tuple({actor: None for _, actor in moves})

    def in_threads(self, play: Play, command: Command) -> Iterable[Entry]:
        return in_threads(play, command)

    def after_command(self, play: Play) -> None:
        for rules in self.every:
            if rules.after_command:
                rules.after_command(play)
        follow_any_new_audience(play)
        note_sightings(play)
        note_renamings(play)
        show_links_automatically(play)
        keep_guesses_private(play)
        drop_loose_links(play)
        note_hidden_rolls(play)

    def after_undo(self, play: Play, step: Step[Part]) -> None:
        threads, live = step.mark.threads, live_scenes(play)
        stop_bots(play, (scene for scene in live if not live[1:] or scene.id in threads))
        clock = Clock.of(play)
        if clock.id in step.before and clock.seconds != clock_before(step).seconds:
            play.tell(f"It is still {moment(clock.seconds)}: another scene has played on.", GMS)

    def is_present(self, written: Formats) -> bool:
        return self.formats.items() <= written.items()

    def upgrades_from(self, written: Formats) -> list[Upgrade]:
        """All that are due, in the order in which they were written. Raises `NewerFormat`."""
        core, due = written.get(self.core.key, 1), list[Upgrade]()
        for rules in (self.core, *self.sets):
            # A rule set with no recorded format is taken to be as old as the core's format.
            number = written.get(rules.key, 1 + sum(up.core <= core for up in rules.upgrades))
            if number > self.formats[rules.key]:
                raise NewerFormat
            due += rules.upgrades[number - 1 :]
        return sorted(due, key=lambda upgrade: upgrade.core)

    def in_use(self, world: World) -> tuple[RuleSet, ...]:
        keys = TableRules.of(world).rule_sets
        return self.sets if keys is None else self.chosen(keys)

    def sheets_in_use(self, world: World) -> dict[str, type[Sheet]]:
        """By the key of their rule set."""
        return {rules.key: rules.sheet for rules in self.in_use(world) if rules.sheet}

    def chosen(self, keys: Collection[str]) -> tuple[RuleSet, ...]:
        """Those rule sets in that order or, if none is installed, the one for any game."""
        found = (rules for key in dict.fromkeys(keys) for rules in self.sets if rules.key == key)
        return tuple(found) or (self.fallback,)

    @property
    def fallback(self) -> RuleSet:
        return min(self.sets, key=lambda rules: not rules.for_any_game)

    def welcome(self, world: World) -> list[str]:
        return [line for s in self.in_use(world) if s.welcome and (line := s.welcome(world))]

    def tabs(self, world: World, viewer: Viewer) -> tuple[Panel, ...]:
        panels = (panel for rules in (self.core, *self.in_use(world)) for panel in rules.panels)
        return tuple(panel for panel in panels if panel.listed and viewer.role in panel.roles)

    def owner_of(self, member: Kind | Panel) -> RuleSet:
        return next((s for s in self.sets if member in (*s.kinds, *s.panels)), self.core)

    def owners_of(self, kinds: Collection[str]) -> list[RuleSet]:
        return [rules for rules in self.sets if any(kind.key in kinds for kind in rules.kinds)]

    def kind_template(self, kind: str, suffix: str = "") -> str:
        found = self.kinds[kind]
        return f"{self.owner_of(found).key}/{found.key}{suffix}.html"

    def panel_template(self, panel: str) -> str:
        return f"{self.owner_of(self.panels[panel]).key}/panels/{panel}.html"

    def system(self, kind: str, otherwise: str) -> str:
        """The rule set that a kind belongs to. The core's kinds belong to any."""
        owner = self.owner_of(self.kinds[kind])
        return otherwise if owner is self.core else owner.key
