laser-hint = X to fire
offer-title = Take your spoils
