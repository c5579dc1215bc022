"""The cabinet left alone with the public: attract mode, visits, coins, high scores and the lockdown."""
