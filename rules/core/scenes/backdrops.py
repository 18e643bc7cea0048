"""The drawings that Parley ships for scenes, and which of them a scene has."""

from typing import Annotated

from rules.core.emblems.matcher import stable_pick, words_of
from rules.core.kinds.lookup import kind_of
from rules.core.scenes.scene import Scene
from rules.engine.annotations import FreeText, bounded
from rules.engine.play import Play
from rules.engine.world import Attached, World

# Each is a file in static/backdrops/, with the words of a title that suggest it.
BACKDROPS = {
    "river": "river ford ferry ferryman bridge bank lake crossing shore",
    "street": "street alley lane gate square town village",
    "market": "market fair bazaar stall shop auction merchant",
    "hall": "hall feast ball banquet palace throne manor castle audience",
    "tavern": "tavern inn bar pub alehouse saloon drink",
    "study": "study library office archive desk parlour bedroom",
    "cell": "cell prison jail gaol dungeon cellar crypt interrogation",
    "workshop": "workshop forge smithy foundry laboratory lab warehouse",
    "temple": "temple church chapel shrine abbey cathedral belfry altar",
    "road": "road journey highway caravan pass trail",
    "ship": "ship deck cabin galley aboard harbour harbor dock quay sea voyage port barge",
    "rooftops": "rooftop roof chimney tower",
    "mill": "mill farm barn granary",
    "marsh": "marsh swamp fen bog reed",
    "forest": "forest wood grove camp glade hunt",
    "court": "court trial council moot hearing tribunal senate",
    "city": "city downtown station skyline",
}
_BY_WORD = {word: name for name, words in BACKDROPS.items() for word in words.split()}
CENTRE = 50

Percent = Annotated[int, bounded(lowest=0, highest=100)]


class Scenery(Attached, tag="scenery"):
    in_adventure = True

    backdrop: FreeText = ""  # none leaves it to `fitting_backdrop`
    x: Percent = CENTRE  # the focal point, which stays in view however the picture is cropped
    y: Percent = CENTRE


def fitting_backdrop(world: World, scene: Scene) -> str:
    """The last place that its title names, or else one that suits its kind."""
    named = (_BY_WORD[word] for word in reversed(words_of(scene.title)) if word in _BY_WORD)
    return next(named, "") or stable_pick(scene.title, kind_of(world, scene).backdrops)


def keep_backdrop(play: Play, scene: Scene) -> None:
    """Before a change of kind, since the scene goes on in the same place."""
    scenery = Scenery.of(play, scene.id)
    if not scenery.backdrop:
        play.change(scenery, backdrop=fitting_backdrop(play, scene))
