exit-barred = No way out  +{ $points }
