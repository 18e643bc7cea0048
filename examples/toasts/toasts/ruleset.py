from rules import api
from toasts.feast import Feast, ToastHouse, ToastSheet
from toasts.moves import RaiseToast, SetTaste, ToastRoll


class FeastBoard(api.Frozen):
    cheers: tuple[tuple[str, int], ...]


class FeastScene(api.Kind):
    key = "feast"
    name = "Feast"
    moves = (RaiseToast,)

    def view(self, world: api.World, viewer: api.Viewer, scene: api.Scene) -> FeastBoard:
        feast = Feast.of(world, scene.id)
        cheers = tuple((guest.name, feast.cheered.count(guest.id)) for guest in scene.actors(world))
        return FeastBoard(cheers)

    def gm_column(self, world: api.World, viewer: api.Viewer, scene: api.Scene) -> Feast:
        return Feast.of(world, scene.id)

    def is_over(self, world: api.World, scene: api.Scene) -> bool:
        return Feast.of(world, scene.id).is_won(world)


def glossary(world: api.World, scene: str) -> tuple[api.Term, ...]:
    to_win = f"{ToastHouse.of(world, scene).to_win} cheers win"
    return (
        api.Term("Feast", "Guests raise toasts, and the host cheers the best.", to_win),
        api.Term("Charm", "Added to the d6 of a toast."),
    )


TOASTS = api.RuleSet(
    key="toasts",
    name="Toasts",
    tagline="Feasts at which the guests outdo each other's toasts.",
    kinds=(FeastScene(),),
    sheet=ToastSheet,
    house=ToastHouse,
    glossary=glossary,
    commands=(RaiseToast, SetTaste),
    parts=(Feast, ToastRoll),
    styles=("feast.css",),
)
