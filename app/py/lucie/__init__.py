"""La Belle Lucie and its relatives: the rules, an exact solver and a coach."""
