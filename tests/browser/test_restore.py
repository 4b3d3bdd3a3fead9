"""Pages that are open while the database is damaged, and while a backup is restored."""

from playwright.sync_api import expect

from tests.browser.playing import button, tab
from tests.servers import Server
from tests.storage.test_damage import delete


def roll(page, note):
    page.request.post(
        page.url.split("journal/")[0] + "roll/",
        form={"code": "4d6kh3+1T4", "note": note},
        headers={"X-CSRFToken": page.evaluate("document.cookie.match(/csrftoken=(\\w+)/)[1]")},
    )
    expect(page.get_by_text(note)).to_be_visible()


def test_an_open_page_reloads_after_a_restore_and_tells_of_damage(browser, tmp_path):
    server, backup = Server(tmp_path), str(tmp_path / "backup.zip")
    with server, browser.new_context(base_url=server.url, locale="en") as context:
        gm = context.new_page()
        gm.goto("/campaigns/new/")
        gm.get_by_label("The campaign's name").fill("Röda tornet")
        gm.get_by_label("Your name").fill("Greta")
        button(gm, "Create the campaign").click()
        tab(gm, "Journal")
        roll(gm, "Före kopian")
        server.run("backup", backup)
        roll(gm, "Efter kopian")
        server.stop()
        server.run("restore", backup)
        server.start()
        expect(gm.get_by_text("Efter kopian")).to_have_count(0)
        roll(gm, "Efter återställningen")
        expect(gm.get_by_text("Före kopian")).to_be_visible()
        delete(server.data)
        gm.evaluate("dispatchEvent(new Event('online'))")
        expect(gm.get_by_role("heading", name="The database has been emptied")).to_be_visible()
