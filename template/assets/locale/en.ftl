drones = Drones
