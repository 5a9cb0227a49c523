"""Commands for the daemon itself: status, settings, secrets and tokens."""

import sys
from typing import Annotated

import typer

from tantalus.contract.client import Client
from tantalus.contract.codec import from_json, to_json
from tantalus.domain.access import Scope
from tantalus.domain.errors import InvalidError
from tantalus.terminal import output
from tantalus.terminal.output import AsJson
from tantalus.v1 import events_pb2, options_pb2
from tantalus.v1 import system_pb2 as pb

app = typer.Typer()
token_app = typer.Typer(help="Create, list, change and revoke access tokens.")
app.add_typer(token_app, name="token")


@app.command()
def status(as_json: AsJson = False) -> None:
    """Show how the daemon, its channels and the shops are doing."""
    with Client.local() as client:
        state, hosts = (
            client.get_status(pb.GetStatusRequest()),
            client.get_scheduler_status(pb.GetSchedulerStatusRequest()),
        )
    if as_json:
        return output.print_json(to_json(state) | to_json(hosts))
    counts = state.counts
    output.say(
        f"Tantalus {state.version}{', offline' if state.offline else ''}, with its data in {state.data_dir}", "bold"
    )
    output.say(f"Watchers: {counts.watchers}. Targets: {counts.targets}, of which {counts.problems} cannot be read.")
    output.say(f"Unseen alerts: {counts.unseen_events}. Undelivered messages: {counts.undelivered}.")
    rows = (
        (
            name,
            "on" if each.enabled else "off",
            output.spoken(events_pb2.Severity, each.min_severity),
            f"Failing: {each.error}" if each.error else each.detail,
        )
        for name, each in sorted(state.channels.items(), key=lambda item: (not item[1].enabled, item[0]))
    )
    output.say("")
    output.print_table(("Channel", "Switch", "From severity", "Detail"), rows)
    output.warn([*state.warnings, *filter(None, map(_trouble, hosts.hosts))])


def _trouble(host: pb.Host) -> str:
    if host.cooldown_reason:
        return f"{host.cooldown_reason}; it is left alone until {output.local_time(host.cooldown_until_ts)}."
    return (
        f"{host.host} is overdue: {host.targets} targets, at one request in {host.gap_s:g} s." if host.overdue else ""
    )


@app.command()
def settings(
    changes: Annotated[
        list[str] | None, typer.Argument(metavar="[KEY=VALUE]...", help="An empty value is the default.")
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Show the settings, or change some."""
    values = _pairs(changes or [])
    with Client.local() as client:
        if values:
            changed = client.set_settings(pb.SetSettingsRequest(values=values))
            output.warn(f"{name} was removed, because its endpoint changed." for name in changed.cleared_secrets)
        current = client.get_notify_status(pb.GetNotifyStatusRequest()).settings
    if as_json:
        return output.print_json({"settings": dict(sorted(current.items()))})
    output.print_table(("Setting", "Value"), ((name, current[name]) for name in sorted(values or current)))


def _pairs(words: list[str]) -> dict[str, str]:
    for word in words:
        if "=" not in word:
            raise InvalidError(f"{word!r} has no value", hint="Write it as KEY=VALUE.")
    return {key: value for key, _, value in (word.partition("=") for word in words)}


@app.command()
def secret(name: Annotated[str, typer.Argument(metavar="NAME", help="Such as NTFY_TOPIC.")]) -> None:
    """Store a secret, read from standard input so that it stays out of the shell's history. Empty removes it."""
    with Client.local() as client:
        value = typer.prompt(name, "", hide_input=True, show_default=False) if sys.stdin.isatty() else sys.stdin.read()
        changed = client.set_secret(pb.SetSecretRequest(name=name, value=value.strip()))
    for each, state in sorted(changed.secrets.items()):
        output.say(f"{each} is {'set' if state.configured else 'removed'}.")
        if not state.configured and not name.upper().endswith(each):
            output.warn([f"Its endpoint changed. Set it again with `tantalus secret {each}`."])


@token_app.callback(invoke_without_command=True)
def _list_by_default(context: typer.Context, as_json: AsJson = False) -> None:
    if context.invoked_subcommand is None:
        list_tokens(as_json)


@token_app.command("list")
def list_tokens(as_json: AsJson = False) -> None:
    """List the tokens."""
    with Client.local() as client:
        listed = client.list_tokens(pb.ListTokensRequest())
    if as_json:
        return output.print_json(to_json(listed))
    if not listed.tokens:
        return output.say("No tokens yet, besides the file mcp-token. Try `tantalus token create NAME`.")
    rows = (
        (each.id, each.name, output.spoken(options_pb2.Scope, each.scope), output.age(each.last_used_ts))
        for each in listed.tokens
    )
    output.print_table(("Id", "Name", "Scope", "Last used"), rows)


@token_app.command("create")
def create_token(
    name: Annotated[str, typer.Argument(metavar="NAME", help="Who will hold it.")],
    scope: Annotated[Scope, typer.Option(case_sensitive=False, help="What it may do.")] = Scope.WRITE,
    person: Annotated[str, typer.Option(metavar="NAME", help="Whose it is. Without one, it sees no present.")] = "",
    as_json: AsJson = False,
) -> None:
    """Create a token and print it, this once."""
    with Client.local() as client:
        wanted = {"name": name, "scope": scope, "person": person}
        created = client.create_token(from_json(pb.CreateTokenRequest, wanted))
    if as_json:
        return output.print_json(to_json(created))
    output.say(created.secret)
    output.warn([f"That is token {created.token.id}, with {scope} scope. It is not shown again."])


@token_app.command("scope")
def set_scope(
    token_id: Annotated[str, typer.Argument(metavar="ID", help="As `tantalus token list` shows it.")],
    scope: Annotated[Scope, typer.Argument(case_sensitive=False, help="What it may do from now on.")],
) -> None:
    """Change what a token or a paired device may do."""
    with Client.local() as client:
        token = client.set_token_scope(from_json(pb.SetTokenScopeRequest, {"id": token_id, "scope": scope})).token
    output.say(f"{token.name} now has {scope} scope.")


@token_app.command("revoke")
def revoke_token(
    token_id: Annotated[str, typer.Argument(metavar="ID", help="As `tantalus token list` shows it.")],
) -> None:
    """Revoke a token at once."""
    with Client.local() as client:
        client.revoke_token(pb.RevokeTokenRequest(id=token_id))
    output.say(f"Revoked {token_id}.")
