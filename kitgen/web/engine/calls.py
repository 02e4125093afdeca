"""Runs the editor's operations by name, and turns their errors into answers.

The pages reach Python only through `Engine.call`. docs/editor-api.md lists the operations.
"""

import gc
import json
import logging
from collections.abc import Callable, Iterable
from importlib import import_module

from kitgen.core.problems import Invalid, KitgenError, Place, Problem, quoted
from kitgen.web.engine.messages import (
    Arguments,
    Conflict,
    Gone,
    Json,
    Missing,
    Repeated,
    Unconfirmed,
    problem_json,
)
from kitgen.web.engine.session import Session
from kitgen.web.engine.workspace import Workspace

# Each is imported when it is first called, so that the first card does not wait for the PDF libraries.
OPERATIONS = {
    "home": "home:home_screen",
    "welcome": "home:welcome_screen",
    "fonts": "home:get_fonts",
    "revisions": "home:get_revisions",
    "history": "undo.operations:next_steps",
    "undo": "undo.operations:undo",
    "redo": "undo.operations:redo",
    "restore": "undo.operations:restore",
    "state.get": "play.state:get_state",
    "state.set": "play.state:set_state",
    "army.create": "armies.library:create_army",
    "army.open": "armies.operations:open_army",
    "army.edit": "armies.operations:edit_army",
    "army.cards": "armies.operations:army_cards",
    "army.copy": "armies.library:copy_army",
    "army.delete": "armies.library:delete_army",
    "army.download": "armies.transfers:download_army",
    "army.text": "armies.as_text:army_as_text",
    "muster.pick": "armies.mustering:pick_muster",
    "muster.another": "armies.mustering:next_seed",
    "muster.keep": "armies.mustering:keep_muster",
    "import.read": "armies.transfers:read_upload",
    "import.save": "armies.transfers:save_upload",
    "link.make": "links.sharing:make_link",
    "link.read": "links.receiving:show_link",
    "link.save": "links.receiving:save_link",
    "backup.make": "backups.making:make_backup",
    "backup.send": "backups.restoring:receive_part",
    "backup.read": "backups.restoring:show_backup",
    "backup.restore": "backups.restoring:restore_backup",
    "rules.create": "rules.operations:create_rules",
    "rules.open": "rules.operations:open_rules",
    "rules.edit": "rules.operations:edit_rules",
    "rules.delete": "rules.operations:delete_rules",
    "rules.download": "armies.transfers:download_rules",
    "scenario.create": "scenarios.files:create_scenario",
    "scenario.make.form": "scenarios.making:wishes_form",
    "scenario.make.start": "scenarios.making:start_making",
    "scenario.make.step": "scenarios.making:step_making",
    "scenario.make.save": "scenarios.making:save_made",
    "scenario.copy": "scenarios.files:copy_scenario",
    "scenario.keep": "scenarios.files:keep_scenario",
    "scenario.download": "scenarios.files:download_scenario",
    "scenario.delete": "scenarios.files:delete_scenario",
    "scenario.open": "scenarios.edits.operations:open_scenario",
    "scenario.edit": "scenarios.edits.operations:edit_scenario",
    "scenario.kinds": "scenarios.edits.operations:draw_kinds",
    "campaign.starts": "campaigns.exchange.files:campaign_starts",
    "campaign.create": "campaigns.exchange.files:create_campaign",
    "campaign.copy": "campaigns.exchange.files:copy_campaign",
    "campaign.download": "campaigns.exchange.files:download_campaign",
    "campaign.delete": "campaigns.exchange.files:delete_campaign",
    "campaign.open": "campaigns.views.view:open_campaign",
    "campaign.edit": "campaigns.edits.operations:edit_campaign",
    "campaign.result": "campaigns.results.sheet:show_result",
    "campaign.next": "campaigns.views.next_battle:show_next_battle",
    "campaign.print": "campaigns.views.next_battle:print_campaign",
    "campaign.forecast.start": "campaigns.views.forecast:start_forecast",
    "campaign.forecast.step": "campaigns.views.forecast:step_forecast",
    "print.form": "play.print_form:print_form",
    "print.kit": "play.printing:print_kit",
    "print.battle": "play.printing:print_battle",
    "battle.check": "play.battles:check_battle",
    "balance.start": "play.balance:start_balance",
    "balance.step": "play.balance:step_balance",
    "casualties.get": "play.casualties:get_casualties",
    "casualties.set": "play.casualties:set_casualties",
    "table.reference": "play.reference:table_reference",
    "table.choices": "play.odds:odds_choices",
    "table.odds": "play.odds:unit_odds",
}
_ERROR_KINDS = {Conflict: "conflict", Missing: "missing", Gone: "gone", Repeated: "repeated"}


class Engine:
    """Answers the pages' calls on one workspace. It must be given one call at a time."""

    def __init__(self, workspace: Workspace) -> None:
        self._session = Session(workspace)

    def call(self, operation: str, arguments: object = None) -> Json:
        """Run an operation, and return its `result` or its `error`.

        It never raises, so that a page always has something to show.
        """
        try:
            if operation not in OPERATIONS:
                raise Invalid(f"there is no operation {quoted(operation)}", "Reload the page.")
            module, _, name = OPERATIONS[operation].partition(":")
            run = getattr(import_module(f"{__package__}.{module}"), name)
            return {"result": self._run(run, Arguments({} if arguments is None else arguments))}
        except Unconfirmed as asked:
            question = {"question": asked.cause, "affected": asked.affected}
            return {"error": {"kind": "confirm", "problems": [], **question}}
        except KitgenError as error:
            return error_answer("refused", error.problems)
        except Invalid as wrong:
            kind = _ERROR_KINDS.get(type(wrong), "refused")
            return error_answer(kind, [Problem(Place(""), wrong.cause, wrong.remedy)])
        except Exception as error:
            logging.getLogger(__name__).exception("The operation %s failed", operation)
            cause = f"kitgen has a fault ({type(error).__name__}: {error})"
            return error_answer(
                "bug", [Problem(Place(""), cause, "What was saved is safe. Please report this.")]
            )
        finally:
            # Both forms collect seldom, for speed, so each call's few cycles would pile up for hours.
            gc.collect(0)

    def _run(self, operation: Callable[[Session, Arguments], Json], arguments: Arguments) -> Json:
        with self._session.actions.of_call(arguments):
            result = operation(self._session, arguments)
        if "history" in result and (tab := arguments.optional("tab", str)):
            result["history"] = self._session.actions.next_labels(tab, result.get("file"))
        return result

    def call_json(self, operation: str, arguments: str) -> str:
        """Do as `call` does, with the arguments and the answer as JSON text."""
        return json.dumps(self.call(operation, json.loads(arguments)))


def error_answer(kind: str, problems: Iterable[Problem]) -> Json:
    """Return the answer to a call that failed. docs/editor-api.md lists the kinds."""
    return {"error": {"kind": kind, "problems": [problem_json(problem) for problem in problems]}}
