"""Prints seeded review histories as the fsrs package schedules them, for FsrsOracleTest."""

import json
import random
from datetime import UTC, datetime, timedelta

from fsrs import Card, Rating, Scheduler

scheduler = Scheduler(learning_steps=(), relearning_steps=(), enable_fuzzing=False)
chance = random.Random(1)
histories = []
for _ in range(300):
    card, now, history = Card(card_id=1), datetime(2026, 1, 1, tzinfo=UTC), []
    for _ in range(12):
        days, grade = chance.choice([0, 0, 1, 2, 5, 20, 200]), chance.randint(1, 4)
        now += timedelta(days=days)
        recall = scheduler.get_card_retrievability(card, now)
        card, _ = scheduler.review_card(card, Rating(grade), now)
        after = {"stability": card.stability, "difficulty": card.difficulty, "interval": (card.due - now).days}
        history.append({"days": days, "grade": grade, "recall": recall, **after})
    histories.append(history)
print(json.dumps(histories))
