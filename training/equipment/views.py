from django.contrib import messages
from django.http import Http404, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.views.decorators.http import require_POST

from training.athletes.request import Request
from training.common.http import changed, form_page, posted
from training.equipment.forms import GymNameForm, InventoryForm, NewGymForm
from training.equipment.gyms import create_gym, delete_gym, stock_gym, switch_to


def gym_list(request: Request) -> HttpResponse:
    form = NewGymForm(posted(request))
    if form.is_valid():
        return redirect("gym", create_gym(request.user, **form.cleaned_data).pk)
    return form_page(request, "equipment/gyms.html", {"form": form, "gyms": request.user.gyms})


def gym_detail(request: Request, pk: int) -> HttpResponse:
    gym = get_object_or_404(request.user.gyms, pk=pk)
    form = GymNameForm(posted(request), instance=gym)
    inventory = InventoryForm(posted(request), gym)
    if form.is_valid() and inventory.is_valid():
        stock_gym(form.save(), inventory.cleaned_data)
        if "switch" in request.POST:
            switch_to(gym)
            messages.success(request, f"{gym} is now your current gym.")
            return redirect("dashboard")
        messages.success(request, f"Saved {gym}.")
        return redirect("gyms")
    context = {"gym": gym, "form": form, "inventory": inventory}
    return form_page(request, "equipment/gym.html", context)


@require_POST
def gym_delete(request: Request, pk: int) -> HttpResponse:
    gym = get_object_or_404(request.user.gyms, pk=pk)
    if request.user.gyms.count() > 1:
        delete_gym(gym)
    else:
        messages.error(request, "That is your only gym. Add another before you delete it.")
    return redirect("gyms")


@require_POST
def gym_switch(request: Request) -> HttpResponse:
    pk = request.POST.get("gym", "")
    if not pk.isdecimal() or len(pk) > 18:
        raise Http404
    switch_to(get_object_or_404(request.user.gyms, pk=pk))
    return changed(request, "dashboard")
