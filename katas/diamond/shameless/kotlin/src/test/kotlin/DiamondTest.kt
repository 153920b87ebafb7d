import org.junit.jupiter.api.Assertions.assertEquals
import org.junit.jupiter.api.Test

class DiamondTest {
    @Test
    fun `a stands alone`() {
        assertEquals(listOf("A"), Diamond().rows('A'))
    }

    @Test
    fun `b has three rows`() {
        val expected = listOf(
            " A ",
            "B B",
            " A ",
        )
        assertEquals(expected, Diamond().rows('B'))
    }

    @Test
    fun `c has five rows`() {
        val expected = listOf(
            "  A  ",
            " B B ",
            "C   C",
            " B B ",
            "  A  ",
        )
        assertEquals(expected, Diamond().rows('C'))
    }
}
