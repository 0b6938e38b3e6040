from training.equipment.gyms import create_gym, gyms_of


def names_offered(client):
    return {item["name"] for item in client.get("/api/recommendations").json()["recommendations"]}


def test_the_current_gym_decides_what_is_offered(client, athlete):
    home = create_gym(athlete, "home-dumbbells")
    assert "Barbell Bench Press" in names_offered(client)
    client.post("/gyms/switch/", {"gym": home.pk})
    offered = names_offered(client)
    assert "Dumbbell Bench Press" in offered
    assert "Barbell Bench Press" not in offered


def test_a_bench_press_needs_a_bench(client, athlete):
    url = f"/gyms/{athlete.gyms.get().pk}/"
    client.post(url, {"name": "Shed", "quantity-dumbbells": "2", "quantity-bench": "0"})
    assert gyms_of(athlete).inventory == {"dumbbells": 2}
    assert "Dumbbell Bench Press" not in names_offered(client)


def test_a_bad_quantity_changes_nothing(client, athlete):
    before = gyms_of(athlete)
    response = client.post(f"/gyms/{before.current_id}/", {"name": "X", "quantity-bench": "-1"})
    assert response.status_code == 422
    assert gyms_of(athlete) == before


def test_there_is_always_a_current_gym(client, athlete):
    first, second = athlete.gyms.get(), create_gym(athlete, "bodyweight")
    client.post(f"/gyms/{first.pk}/delete/")
    client.post(f"/gyms/{second.pk}/delete/")
    assert gyms_of(athlete).current_id == second.pk


def test_switching_never_redirects_to_another_site(client, athlete):
    response = client.post("/gyms/switch/", {"gym": athlete.gyms.get().pk, "next": "//x.test/"})
    assert response.url == "/"


def test_a_new_gym_is_offered_as_the_current_one(client, athlete):
    page = client.post("/gyms/", {"preset": "bodyweight", "name": "Park"}, follow=True)
    assert "make it my current gym" in page.text
    form = {field.html_name: field.value() for field in page.context["inventory"]}
    client.post(page.request["PATH_INFO"], form | {"name": "Park", "switch": ""})
    assert athlete.gyms.get(is_current=True).name == "Park"


def test_counts_and_weights_are_saved_together_or_kept_on_the_page(client, athlete):
    url, before = f"/gyms/{athlete.gyms.get().pk}/", gyms_of(athlete)
    form = {"name": "Shed", "quantity-bench": "7", "heaviest_dumbbell": "30"}
    refused = client.post(url, form | {"plates": "heavy"})
    assert (refused.context["inventory"]["bench"].value(), gyms_of(athlete)) == ("7", before)
    client.post(url, form)
    after = gyms_of(athlete)
    assert (after.inventory, after.weights_at().heaviest_dumbbell) == ({"bench": 7}, 30)
    assert after.weights_at().is_unit_said


def test_saving_counts_alone_leaves_the_unit_to_the_log(client, athlete):
    url = f"/gyms/{athlete.gyms.get().pk}/"
    shown = {each.name: each.value() or "" for each in client.get(url).context["weights"]}
    assert client.post(url, shown | {"name": "Shed"}).status_code == 302
    assert athlete.gyms.get().weights == {}


def test_a_second_post_of_add_gym_adds_nothing(client, athlete):
    form = {"preset": "bodyweight", "csrfmiddlewaretoken": "of one page"}
    assert client.post("/gyms/", form).url == client.post("/gyms/", form).url
    assert athlete.gyms.count() == 2
