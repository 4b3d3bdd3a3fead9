"""Print a sign-in link for somebody who is locked out, or list the matches."""

from argparse import ArgumentParser, Namespace

from pwsite import environment
from pwsite.environment import Failure
from pwsite.startup import open_database


def configure(parser: ArgumentParser) -> None:
    parser.add_argument(
        "name", nargs="+", metavar="NAME", help="a name, username or character, or a listed id"
    )


def run(options: Namespace) -> None:
    from pwsite.backups import archive

    folder = environment.data_folder()
    if not (environment.database_url() or archive.has_data(folder)):
        raise Failure(f"there is nobody in {folder}; is PWSITE_DATA right?")
    open_database()
    from campaigns.accounts.links import sign_in_path
    from pwsite.accounts.lookup import matches
    from pwsite.serving.greeting import printable

    name = " ".join(options.name)
    found = matches(name)
    if not found:
        raise Failure(f"nobody is called {name}" if name.strip() else "give a name")
    if len(found) > 1:
        for match in found:
            print(printable(f"{match.short_id}  {match.description}"))
        raise Failure(f"{len(found)} people match; run it again with one of the ids above")
    print(environment.address() + sign_in_path(found[0].person))
