world-carnival = Feria

paddle-on-bottom = Vuelves a estar abajo
paddle-on-top = Estás arriba
paddle-on-left = Estás a la izquierda:
    sube y baja
paddle-on-right = Estás a la derecha:
    sube y baja
paddle-on-arc = Muévete por la pista
paddle-on-line = Muévete por la línea

peg = Clavija
    .description = Un golpe la enciende y el siguiente la rompe. Es redonda: la bola puede salir hacia cualquier lado.
balloon = Globo
    .description = Revienta sin desviar la bola, así que un solo tiro puede con todo un racimo.
firework = Cohete
    .description = Estalla en un anillo de estrellas, y cada una golpea lo primero que encuentra.
duck = Pato
    .description = El último pato de cada fila suelta una cápsula buena.
horse = Caballito
    .description = Aguanta dos golpes y, cuando cae, su atracción gira más deprisa.
cabin = Cabina
    .description = Aguanta dos golpes. El primero le apaga la luz.
dodgem = Auto de choque
    .description = Persigue la bola para embestirla. Un golpe lo manda dando vueltas entre los ladrillos.
ringmaster = Jefe de pista
    .description = Róbale las bolas de los malabares, tira a través de su aro y vuelve sus cohetes contra él.
