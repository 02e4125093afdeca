"""Words a campaign's faults for its screen. The reader's remedies are for someone who edits the file."""

from dataclasses import replace

from kitgen.core.problems import Problem
from kitgen.web.engine.messages import Json, problem_json

_REMEDIES = {
    "nothing leads to": "Lead another battle to it, or delete it.",
    "does not say where a victory": "Choose where it leads.",
    "which is no battle or ending": "Choose where it leads.",
    "is off the path": "Mend or remove this result, or an earlier one.",
    "on reinforcements": "Mend the result, and buy less.",
    "cannot buy back": "Mend this result, or an earlier one.",
    "has no unit to field": "Raise the battle's points.",
    "has no unit ": "Mend the result to leave it out, or give the unit its old name again.",
    "has no army to fight with": "Give it one on the Chart tab.",
    "has no figures left": "Mend the last result to buy some back, or record this battle as lost.",
    "there is no roster file": "Restore that army, or give the side another.",
    "there is no scenario file": "Restore that scenario, or give the battle another.",
    "does not say which": "Mend the result, and choose the army that fought.",
    "on the made-up table": "Give the battle fewer points, or a scenario with a larger table.",
}


def fault_json(problem: Problem) -> Json:
    remedy = next((ours for words, ours in _REMEDIES.items() if words in problem.cause), problem.remedy)
    if "\ufdd0" in remedy:  # It names an option, which is whose house rules hold.
        remedy = "Choose the campaign's rules on the Chart tab."
    answer = problem_json(replace(problem, remedy=remedy))
    is_own = problem.place.file.endswith((".yaml.json", ".yml.json", ".json.json"))
    return answer | {"place": "" if is_own else problem.place.file}
