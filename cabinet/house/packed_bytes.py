"""The numbers and texts inside a link. A number is unsigned LEB128, and a text is its length and then its UTF-8."""

MORE = 0x80
BITS_PER_BYTE = 7
LONGEST_NUMBER_BYTES = 9


def packed_number(number: int) -> bytes:
    data = bytearray()
    while number >= MORE:
        number, low = divmod(number, MORE)
        data.append(low | MORE)
    return bytes([*data, number])


def packed_text(text: str) -> bytes:
    data = text.encode()
    return packed_number(len(data)) + data


class ByteReader:
    """Its methods raise `ValueError` if the bytes run out or are not what was asked for."""

    def __init__(self, data: bytes) -> None:
        self._data = data
        self._position = 0

    def take(self, count: int) -> bytes:
        start, self._position = self._position, self._position + count
        if self._position > len(self._data):
            raise ValueError("The bytes run out.")
        return self._data[start : self._position]

    def hex(self, count: int) -> str:
        return self.take(count).hex()

    def number(self) -> int:
        number = 0
        for place in range(LONGEST_NUMBER_BYTES):
            [byte] = self.take(1)
            number |= byte % MORE << BITS_PER_BYTE * place
            if byte < MORE:
                return number
        raise ValueError("A number is too long.")

    def text(self) -> str:
        return self.take(self.number()).decode()

    def remaining_numbers(self) -> list[int]:
        numbers = []
        while self._position < len(self._data):
            numbers.append(self.number())
        return numbers
