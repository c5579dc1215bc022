from cabinet.checker import checker_page

# RFC 4231's second case, and RFC 8032's.
HMAC = {"key": b"Jefe".hex(), "messages": [b"what do ya want for nothing?".hex()]}
SIGNED = {
    "key": "3d4017c3e843895a92b70aa74d1b7ebc9c982ccf2ec4968cc0cd55f12af4660c",
    "message": "72",
    "signature": "92a009a9f0d4cab8720e820b5f642540a2b27b5416503f8fb3762223ebdb69da"
    "085ac1e43e15996e458f3613d0f11d8c387b2eaeb4302aeeb00d291612bb0c00",
}


def test_only_the_halls_copy_of_the_checker_can_make_a_request(hall, client):
    assert "connect-src 'self'" in client.get("/check").text
    saved = client.get("/check/fairground-checker.html").text
    assert saved == checker_page(hall.games.values())
    assert "connect-src" not in saved
    assert "fetch(" not in saved


def test_the_hall_gives_the_published_answers(client):
    assert client.post("/check/sha256", json={"message": b"abc".hex()}).json()["digest"].startswith("ba7816bf8f01cfea")
    assert client.post("/check/hmac", json=HMAC).json()["digests"][0].startswith("5bdcc146bf60754e")
    assert client.post("/check/ed25519", json=SIGNED).json() == {"valid": True}
    assert client.post("/check/ed25519", json=SIGNED | {"message": "73"}).json() == {"valid": False}


def test_a_malformed_question_is_refused(client):
    questions = [("sha256", {"message": "abc"}), ("sha256", []), ("ed25519", SIGNED | {"key": "00"})]
    for job, body in [*questions, ("hmac", HMAC | {"messages": [""] * 257})]:
        assert client.post(f"/check/{job}", json=body).status_code == 400
