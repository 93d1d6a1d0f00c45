"""The classroom: trainees' phones and the instructor's desk, as a front end on `trainer.app`."""
