def test_the_health_check_answers_while_the_database_does(client):
    assert client.get("/healthz").status_code == 200
