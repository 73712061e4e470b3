"""Battles are shown here. `stage.BattleStage` acts out battle events for whichever screen holds it."""
