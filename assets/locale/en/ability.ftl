ability-perfect = Perfect!
