moth-stolen = ¡Robada!

jelly = Medusa
    .description = Se hunde y vuelve a subir, y la bola resbala en ella con un ángulo extraño.
cinder = Brasa
    .description = Explota al recibir un golpe; si no, se consume hasta ser un ascua que aturde la pala.
moth = Polilla
    .description = Revolotea tras la luz de la bola y roba una cápsula, que se recupera de un golpe.
cog = Engranaje
    .description = Sigue a la pala paso a paso, suelta un disparo lento y aguanta dos golpes.
wisp = Fuego fatuo
    .description = Salta de un lugar a otro y oscurece los ladrillos, pero siempre lleva una cápsula buena.

cinder_ember = Ascua
