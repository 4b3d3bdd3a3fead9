from django.urls import include, path

from cards.views import fights, people, pictures, reading, search, showing, writing

in_campaign = [
    path("cards/", reading.cards, name="cards"),
    path("cards/new/", writing.new_card, name="new_card"),
    path("cards/invent/", writing.invent_person, name="invent_person"),
    path("search/", search.search, name="search"),
]

on_card = [
    path("", reading.card, name="card"),
    path("open/", reading.open_card, name="open_card"),
    path("edit/", writing.edit_card, name="edit_card"),
    path("delete/", writing.delete_card, name="delete_card"),
    path("show/", showing.show_card, name="show_card"),
    path("hide/", showing.hide_card, name="hide_card"),
    path("off-screen/", showing.take_off_screen, name="take_off_screen"),
    path("pin/", showing.pin_card, name="pin_card"),
    path("picture/", pictures.change_picture, name="change_card_picture"),
    path("picture.jpg", pictures.picture, name="card_picture"),
    path("portrait.jpg", pictures.portrait, name="card_portrait"),
    path("handout.pdf", pictures.handout, name="print_card"),
    path("figures/", people.edit_figures, name="edit_card_figures"),
    path("figures/bestiary/", people.pick_figures, name="pick_card_figures"),
    path("figures/remove/", people.remove_figures, name="remove_card_figures"),
    path("figures/heal/", people.heal, name="heal_person"),
    path("fight/", people.join_fight, name="join_fight"),
]

urlpatterns = [
    path("campaigns/<uuid:campaign_id>/", include(in_campaign)),
    path("cards/<uuid:card_id>/", include(on_card)),
    path("characters/<uuid:character_id>/contact/", writing.contact_card, name="contact_card"),
    path("fights/<uuid:fight_id>/people/", fights.pick_person, name="pick_person"),
    path("fights/<uuid:fight_id>/pin/", fights.pick_card, name="pick_card"),
    path("screen/<slug:token>/picture.jpg", pictures.screen_picture, name="screen_picture"),
]
