ability = Habilidad
ability-perfect = ¡Perfecto!

striker = Rematadora
    .description = Mantén para atraer bolas y cápsulas a un haz, y guiarlas.
gunner = Artillera
    .description = Mantén para disparar un cañón desde el centro de la pala.
prism = Prisma
    .description = Mantén para iluminar una bola hasta que se divida en dos. La pala es una décima más estrecha.
dynamo = Dinamo
    .description = Mantén para que la bola lance rayos a los ladrillos cercanos.
pendulum = Péndulo
    .description = Mantén para frenar mucho las bolas. El remate es más fácil de acertar y atraviesa un ladrillo más.
bulwark = Baluarte
    .description = Mantén para cerrar el suelo. Cada bola que rebota en él cuesta una celda. La pala es una décima más ancha.
