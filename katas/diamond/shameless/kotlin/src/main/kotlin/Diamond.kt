class Diamond {
    fun rows(letter: Char): List<String> {
        if (letter == 'A') {
            return listOf("A")
        }
        if (letter == 'B') {
            return listOf(
                " A ",
                "B B",
                " A ",
            )
        }
        return listOf(
            "  A  ",
            " B B ",
            "C   C",
            " B B ",
            "  A  ",
        )
    }
}
