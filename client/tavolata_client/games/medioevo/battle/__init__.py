"""The dice-battle scene. `stage.BattleStage` acts out battle events for whichever screen holds it."""
