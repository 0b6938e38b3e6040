import gc
import os

from django.core.wsgi import get_wsgi_application

from config.database.lock import mark_in_use
from config.environment.data_folder import keep_data_private

# At the usual 700, each page's short-lived objects would be searched for garbage many times.
gc.set_threshold(20_000)
os.environ.setdefault("DJANGO_SETTINGS_MODULE", "config.settings")
keep_data_private()
mark_in_use()  # `restore` refuses while any worker lives
application = get_wsgi_application()
