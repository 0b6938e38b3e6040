from django.http import HttpResponse
from django.utils.http import content_disposition_header

from training.athletes.request import Request
from training.exchange.export import export_log


def export(request: Request) -> HttpResponse:
    response = HttpResponse(content_type="text/csv; charset=utf-8")
    name = f"freshset-{request.user.today()}.csv"
    response["Content-Disposition"] = content_disposition_header(True, name) or ""
    response.write("\ufeff")  # without it, Excel does not read the file as UTF-8
    export_log(request.user, response)
    return response
