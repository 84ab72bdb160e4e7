"""Maps and what follows from them: codes, seals, fitting a force, and a game's length."""
