from rules.core.casebook.board.view import board_view
from rules.core.casebook.conclusions import Conclusion
from rules.core.casebook.evidence import Evidence
from rules.core.casebook.pages import lists, subject_page
from rules.core.casebook.places import Location
from rules.core.casebook.plot.page import plot
from rules.core.casebook.statements import Statement
from rules.core.cast.actors import Actor
from rules.core.journal.handouts import Handout
from rules.core.panels import Panel
from rules.core.scenes.scene import Scene
from rules.core.views import profiles
from rules.core.views.panels import dashboard, glossary, guide, handouts, journal, relationship_map
from rules.engine.commands import ANYONE

PANELS = (
    Panel("dashboard", "Dashboard", dashboard.dashboard),
    Panel("cast", "Cast", dashboard.whole_cast),
    Panel("relationships", "Relationships", relationship_map.tie_map),
    Panel("casebook", "Casebook", board_view, ANYONE),
    Panel("journal", "Journal", journal.journal, ANYONE),
    Panel("handouts", "Handouts", handouts.handouts, ANYONE, shows=(Handout,)),
    Panel("lines-and-veils", "Lines and veils", journal.lines_and_veils, ANYONE),
    Panel("glossary", "Glossary", glossary.glossary, ANYONE),
    Panel("plot", "Plot", plot, listed=False, shows=(Conclusion, Evidence, Location, Statement)),
    *lists.LISTS,
    Panel("casebook-subject", "Casebook", subject_page.subject_panel, ANYONE, listed=False),
    Panel("scene", "Scene", dashboard.preparation, listed=False, shows=(Scene,)),
    Panel("guide", "How to run it", guide.guide, listed=False),
    Panel("actor", "Actor", profiles.actor_page, ANYONE, listed=False, shows=(Actor,)),
)
