moth-stolen = Stolen!
