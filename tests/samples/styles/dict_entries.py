# search on shallows/08-back-door
# waiting: order, best: labels
def search(problem):
    waiting, best = [{"cost": 0, "at": problem.start, "moves": []}], {}
    while waiting:
        waiting.sort(key=lambda entry: entry["cost"])
        entry = waiting.pop(0)
        if entry["at"] in best:
            continue
        best[entry["at"]] = entry["cost"]
        if problem.is_goal(entry["at"]):
            return entry["moves"]
        waiting += [
            {"cost": entry["cost"] + cost, "at": to, "moves": [*entry["moves"], move]}
            for move, to, cost in problem.successors(entry["at"])
        ]
