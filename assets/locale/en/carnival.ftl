world-carnival = Carnival

paddle-on-bottom = Back at the bottom
paddle-on-top = You are at the top
paddle-on-left = You are on the left:
    move up and down
paddle-on-right = You are on the right:
    move up and down
paddle-on-arc = Move round the ring
paddle-on-line = Move along the line
