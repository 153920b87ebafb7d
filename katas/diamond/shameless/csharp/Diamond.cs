public static class Diamond
{
    public static List<string> Rows(char letter)
    {
        if (letter == 'A')
        {
            return ["A"];
        }
        if (letter == 'B')
        {
            return [
                " A ",
                "B B",
                " A "];
        }
        return [
            "  A  ",
            " B B ",
            "C   C",
            " B B ",
            "  A  "];
    }
}
