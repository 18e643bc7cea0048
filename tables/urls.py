from django.urls import include, path

from tables.accounts import first_page, home_screen, link_views, two_seats
from tables.accounts import views as accounts
from tables.accounts.recovery import views as recovery
from tables.campaigns.views import give_seat, home, join, my_seat, settings_page
from tables.pictures import emblems
from tables.reach import views as reach

campaign_pages = [
    path("", settings_page.campaign_settings, name="campaign-settings"),
    path("people/", settings_page.people, name="campaign-people"),
    path("invitation/", settings_page.replace_invitation, name="replace-invitation"),
    path("ask-first/", settings_page.ask_first, name="ask-first"),
    path("archive/", settings_page.archive, name="archive-campaign"),
    path("admissions/<slug:admission_id>/", settings_page.answer, name="answer-admission"),
    path("seats/<slug:seat_id>/role/", settings_page.change_role, name="change-role"),
    path("seats/<slug:seat_id>/remove/", settings_page.remove_seat, name="remove-seat"),
    path("seats/<slug:seat_id>/give/", give_seat.give_seat, name="give-seat"),
    path("me/", my_seat.my_seat, name="my-seat"),
    path("me/leave/", my_seat.leave, name="leave-campaign"),
    path("app/", home_screen.open_app, name="open-app"),
    path("app/prepare/", home_screen.prepare, name="prepare-app"),
    path("app.webmanifest", home_screen.manifest, name="app-manifest"),
    path("waiting/", join.waiting, name="waiting"),
]

urlpatterns = [
    path("", home.home, name="home"),
    path("new/", home.new_campaign, name="new-campaign"),
    path("new/adventure/", home.start_adventure, name="start-adventure"),
    path("sign-in/", accounts.SignIn.as_view(), name="sign-in"),
    path("recover/", recovery.Recover.as_view(), name="recover"),
    path("sign-out/", accounts.sign_out, name="sign-out"),
    path("sign-up/", accounts.sign_up, name="sign-up"),
    path("account/", accounts.account, name="account"),
    path("account/password/", accounts.password, name="password"),
    path("account/phrase/", recovery.keep_phrase, name="keep-phrase"),
    path("account/phrase/decline/", recovery.decline_phrase, name="decline-phrase"),
    path("account/device/", accounts.add_device, name="add-device"),
    path("account/admin/", first_page.become_admin, name="become-admin"),
    path("account/admin/reset/", first_page.ask_for_reset, name="ask-for-reset"),
    path("account/seats/", two_seats.choose_a_seat, name="two-seats"),
    path("who-can-join/", reach.who_can_join, name="who-can-join"),
    path("who-can-join/choose/", reach.choose, name="choose-reach"),
    path(
        "who-can-join/panel/", reach.who_can_join, {"template": "reach/choice.html"}, "reach-panel"
    ),
    path(
        "who-can-join/banner/",
        reach.who_can_join,
        {"template": "reach/banner.html"},
        "reach-banner",
    ),
    # config.logs keeps whatever follows these two prefixes out of the logs.
    path("link/<slug:token>/", link_views.open_link, name="link"),
    path("link/<slug:token>/welcome/", first_page.welcome, name="welcome"),
    path("join/<slug:invitation>/", join.join, name="join"),
    path("emblems/", emblems.choices, name="emblems"),
    path("emblems/<path:name>.svg", emblems.emblem, name="emblem"),
    path("c/<slug:campaign_id>/", include(campaign_pages)),
    path("upkeep/", include("tables.upkeep.urls")),
    path("", include("tables.notices.pages.urls")),
    path("", include("tables.transfer.urls")),
    path("", include("tables.play.urls")),
]
